/**
 * Values four endings at once, one in each lane, in time proportional to the number of holdings.
 *
 * The opponent's holdings are in order of strength. Going through them fills a ledger, in which each
 * has an entry: the reach passed so far in all, that passed with its high card, that with its low
 * card, and its own. What a holding of the hero's beats is then one total less two sums by card. The
 * host has worked out which, so there is no branch: a holding's `links` are the entries last made for
 * its two cards, and its `meetings` are those to read. Both count SIMD words, and word 0 is zero.
 */
import { hero } from './pass';
import { Node, Side, payoffOf } from './records';

const MOST_HOLDINGS = 1180;
const ENTRY_BYTES = 64;
const LEDGER = memory.data((MOST_HOLDINGS + 1) * ENTRY_BYTES, 64);

// A meeting: three words each for the holdings that are beaten, beaten or tied, and met at all,
// of which the last needs no total; and the word of the very same holding.
const BEATEN = 0;
const MATCHED = 6;
const MET = 12;
const SAME = 16;
const MEETING_BYTES = 18;

const LOSS = 0;
const TIE = 1;
const WIN = 2;

function wordAt(reference: usize): v128 {
  return v128.load(usize(load<u16>(reference)) << 4, LEDGER);
}

function enter(entry: usize, link: usize, reach: v128, before: v128): v128 {
  const total = f32x4.add(before, reach);
  v128.store(entry, total);
  v128.store(entry, f32x4.add(wordAt(link), reach), 16);
  v128.store(entry, f32x4.add(wordAt(link + 2), reach), 32);
  v128.store(entry, reach, 48);
  return total;
}

function lowHalves(one: v128, other: v128): v128 {
  return v128.shuffle<f32>(one, other, 0, 4, 1, 5);
}

function highHalves(one: v128, other: v128): v128 {
  return v128.shuffle<f32>(one, other, 2, 6, 3, 7);
}

function lowPairs(one: v128, other: v128): v128 {
  return v128.shuffle<f64>(one, other, 0, 2);
}

function highPairs(one: v128, other: v128): v128 {
  return v128.shuffle<f64>(one, other, 1, 3);
}

/** Returns the whole of each reach. */
function fillLedger(opponent: Side, a: usize, b: usize, c: usize, d: usize): v128 {
  let total = f32x4.splat(0);
  let entry = LEDGER + ENTRY_BYTES;
  const bytes: usize = opponent.bytes;
  const links = opponent.links;
  for (let at: usize = 0; at < bytes; at += 16, entry += 4 * ENTRY_BYTES) {
    const abLow = lowHalves(v128.load(a + at), v128.load(b + at));
    const abHigh = highHalves(v128.load(a + at), v128.load(b + at));
    const cdLow = lowHalves(v128.load(c + at), v128.load(d + at));
    const cdHigh = highHalves(v128.load(c + at), v128.load(d + at));
    total = enter(entry, links + at, lowPairs(abLow, cdLow), total);
    total = enter(entry + ENTRY_BYTES, links + at + 4, highPairs(abLow, cdLow), total);
    total = enter(entry + 2 * ENTRY_BYTES, links + at + 8, lowPairs(abHigh, cdHigh), total);
    total = enter(entry + 3 * ENTRY_BYTES, links + at + 12, highPairs(abHigh, cdHigh), total);
  }
  return total;
}

function lessBlockers(total: v128, references: usize): v128 {
  return f32x4.sub(f32x4.sub(total, wordAt(references)), wordAt(references + 2));
}

/** The very same holding is in the sums of both its cards, so it is added back. */
function foldValue(meeting: usize, total: v128, payoff: v128): v128 {
  return f32x4.mul(f32x4.add(lessBlockers(total, meeting + MET), wordAt(meeting + SAME)), payoff);
}

function showdownValue(meeting: usize, total: v128, loss: v128, toTie: v128, toWin: v128): v128 {
  const same = wordAt(meeting + SAME);
  const met = f32x4.add(lessBlockers(total, meeting + MET), same);
  const matched = f32x4.add(lessBlockers(wordAt(meeting + MATCHED), meeting + MATCHED + 2), same);
  const beaten = lessBlockers(wordAt(meeting + BEATEN), meeting + BEATEN + 2);
  const unlessBeaten = f32x4.add(f32x4.mul(met, loss), f32x4.mul(matched, toTie));
  return f32x4.add(unlessBeaten, f32x4.mul(beaten, toWin));
}

function payoffsOf(a: Node, b: Node, c: Node, d: Node, outcome: i32): v128 {
  return f32x4(
    payoffOf(a, hero, outcome),
    payoffOf(b, hero, outcome),
    payoffOf(c, hero, outcome),
    payoffOf(d, hero, outcome),
  );
}

/** A node may be given more than once, to fill the lanes. */
export function valueEndings(
  own: Side,
  opponent: Side,
  isShowdown: bool,
  a: Node,
  b: Node,
  c: Node,
  d: Node,
): void {
  const total = fillLedger(opponent, a.reach, b.reach, c.reach, d.reach);
  const loss = payoffsOf(a, b, c, d, LOSS);
  const tie = payoffsOf(a, b, c, d, TIE);
  const toTie = f32x4.sub(tie, loss);
  const toWin = f32x4.sub(payoffsOf(a, b, c, d, WIN), tie);
  const toA = a.values;
  const toB = b.values;
  const toC = c.values;
  const toD = d.values;
  const bytes: usize = own.bytes;
  let meeting = own.meetings;
  for (let at: usize = 0; at < bytes; at += 16, meeting += 4 * MEETING_BYTES) {
    let first: v128, second: v128, third: v128, fourth: v128;
    if (isShowdown) {
      first = showdownValue(meeting, total, loss, toTie, toWin);
      second = showdownValue(meeting + MEETING_BYTES, total, loss, toTie, toWin);
      third = showdownValue(meeting + 2 * MEETING_BYTES, total, loss, toTie, toWin);
      fourth = showdownValue(meeting + 3 * MEETING_BYTES, total, loss, toTie, toWin);
    } else {
      first = foldValue(meeting, total, loss);
      second = foldValue(meeting + MEETING_BYTES, total, loss);
      third = foldValue(meeting + 2 * MEETING_BYTES, total, loss);
      fourth = foldValue(meeting + 3 * MEETING_BYTES, total, loss);
    }
    const earlyLow = lowHalves(first, second);
    const earlyHigh = highHalves(first, second);
    const lateLow = lowHalves(third, fourth);
    const lateHigh = highHalves(third, fourth);
    v128.store(toA + at, lowPairs(earlyLow, lateLow));
    v128.store(toB + at, highPairs(earlyLow, lateLow));
    v128.store(toC + at, lowPairs(earlyHigh, lateHigh));
    v128.store(toD + at, highPairs(earlyHigh, lateHigh));
  }
}
