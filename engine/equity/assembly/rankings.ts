/**
 * A ranking has every holding's made hand on one board. Equal hands form a run, and runs count from 0
 * for the strongest. Some may be empty, and the last has the holdings that the board blocks. Cards here
 * are the host's, so that the four suits of a rank make four combos in a row.
 */
import { cardsOf, ranksIn, setOf, suitWith } from './cards';
import { hasNotedValue, noteValue, takeBestValue } from './noted-values';
import { COMBOS } from './ranges';
import { RANKS, VALUES, flushValue, lane, plainValue } from './tables';

/** 91 pairs of ranks, as many flushes, and the blocked holdings. */
export const MOST_RUNS = 184;
/** A byte for each combo, in whole vectors. */
const BY_COMBO_BYTES = 1344;

// A ranking's fields, by offset.
export const RUNS = 0;
/** By combo, 1 for a strong draw. The host writes them. */
export const DRAWS = BY_COMBO_BYTES;
/** By run, how many holdings are in those before it. */
const RUN_STARTS = DRAWS + BY_COMBO_BYTES;
const BLOCKED_RUN = RUN_STARTS + (MOST_RUNS + 2) * 2;
/** By combo, what `rivalsOf` has found, or −1. */
const RIVALS = BLOCKED_RUN + 12;
const RANKING_BYTES = RIVALS + BY_COMBO_BYTES * 4;

const RANKINGS_KEPT = 64;
const RANKINGS = memory.data(RANKINGS_KEPT * RANKING_BYTES, 16);

// Scratch space. A class is two ranks, and for each of them whether it is of the suit of a flush.
const CLASS_VALUES = memory.data(RANKS * RANKS * 4 * 2, 8);
const RUN_OF_VALUE = memory.data(VALUES);

export function rankingAt(slot: i32): usize {
  return RANKINGS + slot * RANKING_BYTES;
}

export function blockedRun(ranking: usize): i32 {
  return load<i32>(ranking, BLOCKED_RUN);
}

export function runStart(ranking: usize, run: i32): i32 {
  return lane(ranking + RUN_STARTS, run);
}

/** The run of the holding made of two different cards. */
export function runWith(ranking: usize, one: i32, other: i32): i32 {
  return load<u8>(ranking + comboAt(max(one, other), min(one, other)), RUNS);
}

function comboAt(high: i32, low: i32): i32 {
  return ((high * (high - 1)) >> 1) + low;
}

export function rankBoard(ranking: usize, hostBoard: i32, size: i32): void {
  const board = cardsOf(hostBoard, size);
  const suit = suitWith(board, 3);
  valueClasses(setOf(hostBoard, size), size, ranksIn(board, suit));
  store<i32>(ranking, numberRuns() - 1, BLOCKED_RUN);
  spreadRuns(ranking, suit);
  for (let index = 0; index < size; index++) block(ranking, (hostBoard >> (index * 6)) & 63);
  measureRuns(ranking);
  memory.fill(ranking + RIVALS, 0xff, COMBOS * 4);
}

function classValues(high: i32, low: i32): usize {
  return CLASS_VALUES + (high * RANKS + low) * 8;
}

function valueClasses(boardSet: i32, size: i32, boardRanks: i32): void {
  for (let high = 0; high < RANKS; high++) {
    for (let low = 0; low <= high; low++) {
      const plain = plainValue(boardSet, size, high, low);
      for (let suited = 0; suited < 4; suited++) {
        const value = max(
          plain,
          flushValue(boardRanks | ((suited >> 1) << high) | ((suited & 1) << low)),
        );
        store<u16>(classValues(high, low) + suited * 2, value);
        if (suited === 0 || value !== plain) noteValue(value);
      }
    }
  }
  noteValue(0);
}

/** Returns how many there are. */
function numberRuns(): i32 {
  let run = 0;
  while (hasNotedValue()) store<u8>(takeBestValue(), run++, RUN_OF_VALUE);
  return run;
}

/** The last four of a row run over into the next, which is written after it. */
function spreadRuns(ranking: usize, suit: i32): void {
  for (let high = 1; high < 4 * RANKS; high++) {
    const row = ranking + RUNS + comboAt(high, 0);
    for (let low = 0; low <= high >> 2; low++) {
      const values = classValues(high >> 2, low) + i32((high & 3) === suit) * 4;
      store<u32>(row + low * 4, u32(load<u8>(lane(values, 0), RUN_OF_VALUE)) * 0x01010101);
      store<u8>(row + low * 4 + suit, load<u8>(lane(values, 1), RUN_OF_VALUE));
    }
  }
}

function block(ranking: usize, card: i32): void {
  for (let other = 0; other < 4 * RANKS; other++) {
    if (other !== card)
      store<u8>(ranking + comboAt(max(card, other), min(card, other)), blockedRun(ranking), RUNS);
  }
}

function measureRuns(ranking: usize): void {
  const starts = ranking + RUN_STARTS;
  memory.fill(starts, 0, (MOST_RUNS + 2) * 2);
  for (let combo = 0; combo < COMBOS; combo++) {
    const next = starts + (i32(load<u8>(ranking + combo, RUNS)) + 1) * 2;
    store<u16>(next, load<u16>(next) + 1);
  }
  for (let run = 1; run <= blockedRun(ranking) + 1; run++) {
    store<u16>(starts + run * 2, lane(starts, run) + lane(starts, run - 1));
  }
}

/** Of the holdings that the hole cards and the board leave: those ahead, and above 16 bits those behind. */
export function rivalsOf(ranking: usize, high: i32, low: i32): i32 {
  const known = ranking + RIVALS + comboAt(max(high, low), min(high, low)) * 4;
  if (load<i32>(known) < 0) store<i32>(known, countRivals(ranking, high, low));
  return load<i32>(known);
}

function countRivals(ranking: usize, high: i32, low: i32): i32 {
  const own = runWith(ranking, high, low);
  const blocked = blockedRun(ranking);
  let ahead = runStart(ranking, own);
  let behind = runStart(ranking, blocked) - runStart(ranking, own + 1);
  for (let other = 0; other < 4 * RANKS; other++) {
    const withHigh = select<i32>(own, runWith(ranking, high, other), other === high);
    const withLow = select<i32>(own, runWith(ranking, low, other), other === low);
    ahead -= i32(withHigh < own) + i32(withLow < own);
    behind -=
      (i32(withHigh > own) & i32(withHigh < blocked)) +
      (i32(withLow > own) & i32(withLow < blocked));
  }
  return ahead | (behind << 16);
}
