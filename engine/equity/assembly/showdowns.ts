/**
 * Tallies a batch of deals. What a pair of cards means, as a holding or as a run-out, is tabled
 * first. One opponent's look-ups are then made for the whole batch, and compared eight at a time.
 */
import { bitOf, rankOf, ranksIn, suitWith } from './cards';
import { BATCH, PAIR_CODES, RUNOUT, cardAt, deckSize, pairCode, pairSlot } from './deals';
import {
  boardCards,
  boardSize,
  completes,
  flopSet,
  heroValueAfter,
  knownTurn,
  plainValueNow,
  standingAgainst,
} from './spot';
import { FLUSH_VALUE, LARGER_SET, RIVER_VALUE, ROW_BYTES, flushValue, larger } from './tables';
import { COMPLETED_LOSS, LOSS, RESULTS, TALLY } from './tally';

// By pair code, as a holding: its rank set with the flop, with its standing in the top two bits, and
// its ranks in each suit.
const HOLDINGS = memory.data(PAIR_CODES * 2, 16);
const STANDING_SHIFT = 14;
const SUITED_RANKS = memory.data(PAIR_CODES * 8, 16);

// By pair code, as a run-out. The fields are offsets, and so are the values of the last three.
const RUNOUTS = memory.data(PAIR_CODES * 8, 16);
/** With the top bit set if the run-out completes the hand. */
const HERO_VALUE = 0;
const BOARD_FLUSH_RANKS = 2;
const FLUSH_SUIT = 4;
const TURN_LANE = 5;
const RIVER_LANE = 6;

// By deal, 16 bits each: the run-out's hero value, and what was looked up for the latest opponent.
const HEROES = memory.data(BATCH * 2, 16);
const HELD = memory.data(BATCH * 2, 16);
const PLAINS = memory.data(BATCH * 2, 16);
const FLUSHES = memory.data(BATCH * 2, 16);
// The same, over the opponents so far.
const STANDINGS = memory.data(BATCH * 2, 16);
const BEST_VALUES = memory.data(BATCH * 2, 16);
const TIES = memory.data(BATCH * 2, 16);

export function tablePairs(): void {
  const suitNow = suitWith(boardCards, 3);
  for (let onePlace = 0; onePlace < deckSize; onePlace++) {
    const one = cardAt(onePlace);
    for (let otherPlace = 0; otherPlace < onePlace; otherPlace++) {
      const other = cardAt(otherPlace);
      const code = pairCode(onePlace, otherPlace);
      const mirrored = pairCode(otherPlace, onePlace);
      const pair = bitOf(one) | bitOf(other);
      const flushNow = flushValue(ranksIn(boardCards | pair, suitNow));
      const standing = standingAgainst(max(plainValueNow(rankOf(one), rankOf(other)), flushNow));
      const set = larger(larger(flopSet, rankOf(one)), rankOf(other));
      store<u16>(code * 2, set | (standing << STANDING_SHIFT), HOLDINGS);
      store<u16>(mirrored * 2, set | (standing << STANDING_SHIFT), HOLDINGS);
      store<u64>(code * 8, pair, SUITED_RANKS);
      store<u64>(mirrored * 8, pair, SUITED_RANKS);
      if (boardSize !== 3) continue;
      const runout = runoutEntry(one, other);
      store<u64>(code * 8, runout, RUNOUTS);
      store<u64>(mirrored * 8, runout, RUNOUTS);
    }
    if (boardSize === 4) tableRiver(onePlace);
  }
}

/** On the turn, only the second card of a pair is the run-out. */
function tableRiver(place: i32): void {
  const runout = runoutEntry(knownTurn, cardAt(place));
  for (let unused = 0; unused < deckSize; unused++)
    store<u64>(pairCode(unused, place) * 8, runout, RUNOUTS);
}

function runoutEntry(turn: i32, river: i32): u64 {
  const board = boardCards | bitOf(turn) | bitOf(river);
  const suit = suitWith(board, 3);
  const hero = heroValueAfter(turn, river);
  return (
    field(hero | (i32(completes(turn, river, hero)) << 15), HERO_VALUE) |
    field(ranksIn(board, suit), BOARD_FLUSH_RANKS) |
    field(suit * 2, FLUSH_SUIT) |
    field(rankOf(turn) * 2, TURN_LANE) |
    field(rankOf(river) * 2, RIVER_LANE)
  );
}

function field(value: i32, offset: i32): u64 {
  return u64(value) << u64(offset * 8);
}

// Here `at` is twice a deal's number. The loops test at the bottom, which V8 compiles best.

export function tallyShowdowns(opponents: i32, deals: i32): void {
  let at = 0;
  do {
    store<u16>(at, load<u16>(codeAt(RUNOUT, at) * 8, RUNOUTS + HERO_VALUE), HEROES);
  } while ((at += 2) < BATCH * 2);
  memory.fill(STANDINGS, 0, BATCH * 2);
  memory.fill(BEST_VALUES, 0, BATCH * 2);
  memory.fill(TIES, 0, BATCH * 2);
  for (let seat = 1; seat <= opponents; seat++) {
    lookUpValues(seat);
    compareValues();
  }
  countResults(deals);
}

function codeAt(seat: i32, at: i32): i32 {
  return load<u16>(pairSlot(seat, 0) + at);
}

function lookUpValues(seat: i32): void {
  let at = 0;
  do {
    const runout = codeAt(RUNOUT, at) * 8;
    const pair = codeAt(seat, at);
    const held: i32 = load<u16>(pair * 2, HOLDINGS);
    store<u16>(at, held, HELD);
    const flopRow = (held & ((1 << STANDING_SHIFT) - 1)) * ROW_BYTES;
    const turnSet: i32 = load<u16>(flopRow + load<u8>(runout, RUNOUTS + TURN_LANE), LARGER_SET);
    const cell = turnSet * ROW_BYTES + load<u8>(runout, RUNOUTS + RIVER_LANE);
    store<u16>(at, load<u16>(cell, RIVER_VALUE), PLAINS);
    const own: i32 = load<u16>(pair * 8 + load<u8>(runout, RUNOUTS + FLUSH_SUIT), SUITED_RANKS);
    const suited = own | load<u16>(runout, RUNOUTS + BOARD_FLUSH_RANKS);
    store<u16>(at, load<u16>(suited * 2, FLUSH_VALUE), FLUSHES);
  } while ((at += 2) < BATCH * 2);
}

function heroValuesAt(at: i32): v128 {
  return v128.and(v128.load(at, HEROES), i16x8.splat(0x7fff));
}

function compareValues(): void {
  let at = 0;
  do {
    const values = i16x8.max_s(v128.load(at, PLAINS), v128.load(at, FLUSHES));
    const standings = i16x8.shr_u(v128.load(at, HELD), STANDING_SHIFT);
    v128.store(at, i16x8.max_s(v128.load(at, STANDINGS), standings), STANDINGS);
    v128.store(at, i16x8.max_s(v128.load(at, BEST_VALUES), values), BEST_VALUES);
    v128.store(at, i16x8.sub(v128.load(at, TIES), i16x8.eq(values, heroValuesAt(at))), TIES);
  } while ((at += 16) < BATCH * 2);
}

/** Neighbouring deals count in different copies of the tally, so that none waits for the last. */
const COPIES = 8;
const COUNTS = memory.data(3 * RESULTS * COPIES * 4, 16);
const CELLS = memory.data(BATCH * 2, 16);

function countResults(deals: i32): void {
  let at = 0;
  do {
    const hasCompleted = i16x8.shr_s(v128.load(at, HEROES), 15);
    const ifLost = v128.bitselect(
      i16x8.splat(i16(COMPLETED_LOSS)),
      i16x8.splat(i16(LOSS)),
      hasCompleted,
    );
    const isLost = i16x8.gt_s(v128.load(at, BEST_VALUES), heroValuesAt(at));
    const results = v128.bitselect(ifLost, v128.load(at, TIES), isLost);
    const cells = i16x8.add(
      i16x8.mul(v128.load(at, STANDINGS), i16x8.splat(i16(RESULTS))),
      results,
    );
    v128.store(at, i16x8.add(i16x8.shl(cells, 3), i16x8(0, 1, 2, 3, 4, 5, 6, 7)), CELLS);
  } while ((at += 16) < BATCH * 2);
  at = 0;
  do count(load<u16>(at, CELLS));
  while ((at += 2) < deals * 2);
}

function count(cell: i32): void {
  store<u32>(cell * 4, load<u32>(cell * 4, COUNTS) + 1, COUNTS);
}

/** On the river, the standing now is the result. */
export function tallyStandings(opponents: i32, deals: i32): void {
  for (let deal = 0; deal < deals; deal++) {
    let standing = 0;
    let ties = 0;
    let seat = 1;
    do {
      const against = i32(load<u16>(codeAt(seat, deal * 2) * 2, HOLDINGS)) >> STANDING_SHIFT;
      standing = max(standing, against);
      ties += against & 1;
    } while (++seat <= opponents);
    count(
      (standing * RESULTS + select<i32>(LOSS, ties, standing === 2)) * COPIES +
        (deal & (COPIES - 1)),
    );
  }
}

/** Makes the counts so far the kernel's answer. */
export function finishTally(): void {
  for (let cell = 0; cell < 3 * RESULTS; cell++) {
    let total: f64 = 0;
    for (let copy = 0; copy < COPIES; copy++)
      total += load<u32>((cell * COPIES + copy) * 4, COUNTS);
    store<f64>(cell * 8, total, TALLY);
  }
}

export function forgetSamples(): void {
  memory.fill(COUNTS, 0, 3 * RESULTS * COPIES * 4);
}
