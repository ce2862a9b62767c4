/**
 * A row holds how one pair of kinds fares against each other pair of a view, over all run-outs. It
 * serves every range, so it is made when first needed and kept until the board changes.
 */
import { boardSize, completeValueOver, runoutCount } from './spot';
import { lane } from './tables';
import {
  LIST_BYTES,
  MOST_PAIRS,
  MOST_VIEWS,
  PLAIN_VALUES,
  RIVER_KIND,
  RUNOUTS,
  RUNOUTS_END,
  RUNOUT_BYTES,
  SUITED_NEEDED,
  TRUE_VALUES,
  TURN_KIND,
  VALUES_NOW,
  heldList,
  pairsWith,
  poolSize,
  viewAt,
} from './views';

/**
 * An entry is four 16-bit numbers: what the hero gains on the way to the river and what it loses,
 * both in halves of a run-out; the run-outs that it completes and loses; and its standing now, from 0
 * when behind to 2 when ahead.
 */
export const ENTRY_BYTES = 8;
const ROW_BYTES = MOST_PAIRS * ENTRY_BYTES;
const ROWS = memory.data(MOST_VIEWS * MOST_PAIRS * ROW_BYTES, 16);
/** By row, the entries before those that are all zero. It is 0 until the row is made. */
const LENGTHS = memory.data(MOST_VIEWS * LIST_BYTES, 2);

// Scratch space, by the opponent's pair.
const WINS = memory.data(LIST_BYTES, 16);
const LOSSES = memory.data(LIST_BYTES, 16);
const COMPLETED_LOSSES = memory.data(LIST_BYTES, 16);

export function forgetRows(): void {
  memory.fill(LENGTHS, 0, MOST_VIEWS * LIST_BYTES);
}

export function rowLength(viewIndex: i32, hero: i32): i32 {
  return lane(LENGTHS, viewIndex * MOST_PAIRS + hero);
}

export function rowOf(viewIndex: i32, hero: i32): usize {
  const row = ROWS + (viewIndex * MOST_PAIRS + hero) * ROW_BYTES;
  if (rowLength(viewIndex, hero) > 0) return row;
  const length = countResults(viewAt(viewIndex), hero, viewIndex > 0);
  writeEntries(row, viewAt(viewIndex), hero, length, viewIndex > 0);
  store<u16>((viewIndex * MOST_PAIRS + hero) * 2, length, LENGTHS);
  return row;
}

/** Returns how many pairs it has counted for. */
function countResults(view: usize, hero: i32, isChange: bool): i32 {
  memory.fill(WINS, 0, LIST_BYTES);
  memory.fill(LOSSES, 0, LIST_BYTES);
  memory.fill(COMPLETED_LOSSES, 0, LIST_BYTES);
  const completeValue = completeValueOver(lane(view + VALUES_NOW, hero));
  const suited = i32(hero < pairsWith(view, 1)) + i32(hero < pairsWith(view, 2));
  let length = 1;
  const end = load<usize>(view, RUNOUTS_END);
  for (let runout = view + RUNOUTS; runout < end; runout += RUNOUT_BYTES) {
    const needed: i32 = load<u8>(runout, SUITED_NEEDED);
    // Flushes change nothing between two who have none.
    const pairs = pairsWith(view, isChange && suited < needed ? needed : 0);
    length = max(length, pairs);
    countRunout(view, runout, hero, pairs, completeValue, isChange);
  }
  return length;
}

/** Eight opponents at a time, each for as many real run-outs as its cards and the hero's leave. */
function countRunout(
  view: usize,
  runout: usize,
  hero: i32,
  pairs: i32,
  completeValue: i32,
  isChange: bool,
): void {
  const turn: i32 = load<u8>(runout, TURN_KIND);
  const river: i32 = load<u8>(runout, RIVER_KIND);
  const turnsHeld = heldList(view, turn);
  const riversHeld = heldList(view, river);
  // Two of one kind are drawn without putting the first back, and in either order.
  const isPair = i32(turn === river && boardSize === 3);
  const turnsLeft = poolSize(view, turn) - lane(turnsHeld, hero);
  const riversLeft = poolSize(view, river) - lane(riversHeld, hero) - isPair;
  if (turnsLeft <= 0 || riversLeft <= 0) return;

  const turns = i16x8.splat(i16(turnsLeft));
  const rivers = i16x8.splat(i16(riversLeft));
  const heroTrue = v128.load16_splat(runout + hero * 2, TRUE_VALUES + 16);
  const heroPlain = v128.load16_splat(runout + hero * 2, PLAIN_VALUES + 16);
  const completesTrue = completes(heroTrue, load<u16>(runout, TRUE_VALUES), completeValue);
  const completesPlain = completes(heroPlain, load<u16>(runout, PLAIN_VALUES), completeValue);
  let at = 0;
  do {
    const orders = i16x8.mul(
      i16x8.sub(turns, v128.load(turnsHeld + at)),
      i16x8.sub(rivers, v128.load(riversHeld + at)),
    );
    const count = i16x8.shr_s(orders, isPair);
    const values = v128.load(runout + at, TRUE_VALUES + 16);
    let wins = v128.and(count, i16x8.gt_s(heroTrue, values));
    let losses = v128.and(count, i16x8.gt_s(values, heroTrue));
    let completedLosses = v128.and(losses, completesTrue);
    if (isChange) {
      const plain = v128.load(runout + at, PLAIN_VALUES + 16);
      const plainLosses = v128.and(count, i16x8.gt_s(plain, heroPlain));
      wins = i16x8.sub(wins, v128.and(count, i16x8.gt_s(heroPlain, plain)));
      losses = i16x8.sub(losses, plainLosses);
      completedLosses = i16x8.sub(completedLosses, v128.and(plainLosses, completesPlain));
    }
    v128.store(at, i16x8.add(v128.load(at, WINS), wins), WINS);
    v128.store(at, i16x8.add(v128.load(at, LOSSES), losses), LOSSES);
    v128.store(at, i16x8.add(v128.load(at, COMPLETED_LOSSES), completedLosses), COMPLETED_LOSSES);
  } while ((at += 16) < pairs * 2);
}

function completes(hero: v128, boardValue: i32, completeValue: i32): v128 {
  return i16x8.gt_s(hero, i16x8.splat(i16(max(boardValue, completeValue - 1))));
}

/** A change has no run-outs or standing of its own, only what it adds to those of the first view. */
function writeEntries(row: usize, view: usize, hero: i32, length: i32, isChange: bool): void {
  const runouts = i16x8.splat(i16(isChange ? 0 : runoutCount()));
  const heroNow = v128.load16_splat(view + hero * 2, VALUES_NOW);
  let at = 0;
  do {
    const isAhead = i16x8.gt_s(heroNow, v128.load(view + at, VALUES_NOW));
    const isBehind = i16x8.lt_s(heroNow, v128.load(view + at, VALUES_NOW));
    const wins = v128.load(at, WINS);
    const losses = v128.load(at, LOSSES);
    const lead = i16x8.sub(wins, losses);
    const gain = v128.bitselect(i16x8.add(runouts, lead), v128.andnot(wins, isAhead), isBehind);
    const loss = v128.bitselect(i16x8.sub(runouts, lead), v128.andnot(losses, isBehind), isAhead);
    const standing = isChange
      ? i16x8.splat(0)
      : i16x8.add(i16x8.splat(1), i16x8.sub(isBehind, isAhead));
    storeInterleaved(row + at * 4, gain, loss, v128.load(at, COMPLETED_LOSSES), standing);
  } while ((at += 16) < length * 2);
  memory.fill(row + at * 4, 0, ROW_BYTES - at * 4);
}

function storeInterleaved(at: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  storeZipped(at, lowZip(first, second), lowZip(third, fourth));
  storeZipped(at + 32, highZip(first, second), highZip(third, fourth));
}

function lowZip(one: v128, other: v128): v128 {
  return v128.shuffle<i16>(one, other, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highZip(one: v128, other: v128): v128 {
  return v128.shuffle<i16>(one, other, 4, 12, 5, 13, 6, 14, 7, 15);
}

function storeZipped(at: usize, one: v128, other: v128): void {
  v128.store(at, v128.shuffle<i32>(one, other, 0, 4, 1, 5));
  v128.store(at, v128.shuffle<i32>(one, other, 2, 6, 3, 7), 16);
}
