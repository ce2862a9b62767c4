/**
 * For each run-out, the holdings with a straight or better that is more than the board's own, best
 * first. Only they can be nuts or be ahead of nuts, and the lists serve every range.
 */
import {
  EACH_SUIT,
  WHOLE_DECK,
  bitOf,
  cardOf,
  comboOf,
  firstOf,
  rankOf,
  ranksIn,
  suitWith,
} from './cards';
import { hasNotedValue, noteValue, takeBestValue } from './noted-values';
import { COMBOS } from './ranges';
import {
  boardCards,
  boardSize,
  completeValueOver,
  flopSet,
  knownTurn,
  plainValueNow,
  unseenCards,
} from './spot';
import {
  RANKS,
  VALUES,
  flushRow,
  flushValue,
  lane,
  larger,
  ranksAbove,
  riverRow,
  setValue,
} from './tables';

// A list is a heading and then two or more runs, one for each value: the address of the run's end, and its entries.
export const TURN = 0;
export const RIVER = 1;
export const LIST_END = 4;
export const HEADING_BYTES = 8;
// An entry's fields. The top bit of the combo is set if the run-out completes that holding.
export const ONE_CARD = 0;
export const OTHER_CARD = 1;
export const COMBO = 2;
export const COMPLETES = 0x8000;

export const LISTS = memory.data(1176 * (HEADING_BYTES + COMBOS * 6), 4);
export let listsEnd: usize = LISTS;

/** By combo, the run-outs on which it completes the best hand, whatever the range. */
export const SURE_NUTS = memory.data(COMBOS * 4, 4);

/** By combo. */
const COMPLETE_VALUES = memory.data(COMBOS * 2, 2);
/** By rank, the ranks with which it is worth listing whatever the suits. */
const PARTNER_RANKS = memory.data(RANKS * 2, 2);
// Entries of one value are chained, each with a link to the next.
const CHAINED = memory.data(COMBOS * 8, 8);
const FIRST_OF_VALUE = memory.data(VALUES * 4, 4);

export function listNutCandidates(): void {
  listsEnd = LISTS;
  memory.fill(SURE_NUTS, 0, COMBOS * 4);
  if (boardSize === 5) return;
  const suit = suitWith(boardCards, 3);
  for (let ones = unseenCards; ones; ones &= ones - 1) {
    const one = firstOf(ones);
    for (let others = ones & (ones - 1); others; others &= others - 1) {
      const other = firstOf(others);
      const flush = flushValue(ranksIn(boardCards | bitOf(one) | bitOf(other), suit));
      const now = max(plainValueNow(rankOf(one), rankOf(other)), flush);
      store<u16>(comboOf(one, other) * 2, completeValueOver(now), COMPLETE_VALUES);
    }
  }
  for (let rivers = unseenCards; rivers; rivers &= rivers - 1) {
    const turns = boardSize === 3 ? rivers & (rivers - 1) : bitOf(knownTurn);
    for (let rest = turns; rest; rest &= rest - 1) listRunout(firstOf(rest), firstOf(rivers));
  }
}

function listRunout(turn: i32, river: i32): void {
  const board = boardCards | bitOf(turn) | bitOf(river);
  const boardSet = larger(larger(flopSet, rankOf(turn)), rankOf(river));
  const suit = suitWith(board, 3);
  const boardValue = max(setValue(boardSet), flushValue(ranksIn(board, suit)));
  const toBeat = max(boardValue, completeValueOver(0) - 1);
  chainCandidates(board, boardSet, suit, toBeat);
  if (!hasNotedValue()) return;

  const list = listsEnd;
  listsEnd += HEADING_BYTES;
  while (hasNotedValue()) addRun(FIRST_OF_VALUE + takeBestValue() * 4);
  store<u8>(list, turn, TURN);
  store<u8>(list, river, RIVER);
  store<usize>(list, listsEnd, LIST_END);
  const bestEnd = load<usize>(list, HEADING_BYTES);
  for (let entry = list + HEADING_BYTES + 4; entry < bestEnd; entry += 4) {
    const combo: i32 = load<u16>(entry, COMBO);
    const count = SURE_NUTS + (combo & (COMPLETES - 1)) * 4;
    store<i32>(count, load<i32>(count) + i32(combo >= COMPLETES));
  }
  if (bestEnd === listsEnd) listsEnd = list;
}

function chainCandidates(board: u64, boardSet: i32, suit: i32, toBeat: i32): void {
  let ranks = 0;
  for (let rank = 0; rank < RANKS; rank++) {
    const partners = ranksAbove(riverRow(larger(boardSet, rank)), toBeat);
    store<u16>(rank * 2, partners, PARTNER_RANKS);
    ranks |= partners;
  }
  const mayFlush = popcnt(ranksIn(board, suit)) >= 3;
  let link = CHAINED;
  let unlisted = WHOLE_DECK & ~board;
  const leaders = (EACH_SUIT * u64(ranks)) | (mayFlush ? u64(0xffff) << u64(cardOf(0, suit)) : 0);
  for (let rest = unlisted & leaders; rest; rest &= rest - 1) {
    const one = firstOf(rest);
    unlisted ^= bitOf(one);
    const withOne = board | bitOf(one);
    const plainRow = riverRow(larger(boardSet, rankOf(one)));
    const byRank = EACH_SUIT * u64(lane(PARTNER_RANKS, rankOf(one)));
    const bySuit = flushPartners(ranksIn(withOne, suit), suit, toBeat);
    for (let others = unlisted & (byRank | bySuit); others; others &= others - 1, link += 8) {
      const other = firstOf(others);
      const flush = flushValue(ranksIn(withOne | bitOf(other), suit));
      chain(link, one, other, max(lane(plainRow, rankOf(other)), flush));
    }
  }
}

function flushPartners(ranks: i32, suit: i32, toBeat: i32): u64 {
  if (popcnt(ranks) < 4) return 0;
  if (flushValue(ranks) > toBeat) return WHOLE_DECK;
  return u64(ranksAbove(flushRow(ranks), toBeat)) << u64(cardOf(0, suit));
}

function chain(link: usize, one: i32, other: i32, value: i32): void {
  const combo = comboOf(one, other);
  const flag = i32(value >= lane(COMPLETE_VALUES, combo)) * COMPLETES;
  store<u32>(
    link,
    (one << (8 * ONE_CARD)) | (other << (8 * OTHER_CARD)) | ((combo | flag) << (8 * COMBO)),
  );
  store<usize>(link, load<usize>(value * 4, FIRST_OF_VALUE), 4);
  store<usize>(value * 4, link, FIRST_OF_VALUE);
  noteValue(value);
}

/** Leaves the chain empty. */
function addRun(first: usize): void {
  const run = listsEnd;
  let end = run + 4;
  for (let link = load<usize>(first); link; link = load<usize>(link, 4), end += 4) {
    store<u32>(end, load<u32>(link));
  }
  store<usize>(first, 0);
  store<usize>(run, end);
  listsEnd = end;
}
