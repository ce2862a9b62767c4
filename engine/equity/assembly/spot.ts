// The hero's cards and the board, which every other part of the kernel reads.
import {
  NO_CARD,
  WHOLE_DECK,
  bitOf,
  fromHost,
  hostCardAt,
  rankOf,
  ranksIn,
  suitWith,
} from './cards';
import {
  FIRST_VALUE,
  RANKS,
  ROW_BYTES,
  flushValue,
  lane,
  larger,
  plainValue,
  riverRow,
  setValue,
} from './tables';

const STRAIGHT = 4;
const CATEGORIES = 9;
const UNREACHABLE_VALUE = 0x7fff;
const BOARD_ROWS = memory.data(RANKS * ROW_BYTES, 16);

export let boardSize = 0;
export let knownTurn = NO_CARD;
export let knownRiver = NO_CARD;
export let boardCards: u64 = 0;
/** The hole cards and the board. */
export let heroCards: u64 = 0;
export let unseenCards: u64 = 0;
/** The rank sets of the flop, and of the flop with the hole cards. */
export let flopSet = 0;
export let heroFlopSet = 0;
/** The lowest value that completes the hero's hand. */
export let completeValue = 0;
/** The one suit in which the hero may have a flush by the river. */
export let heroSuit = 0;

let boardSet = 0;
let heroNow = 0;

/** Without hole cards, until `setHole` adds them. */
export function setBoard(board: i32, size: i32): void {
  boardSize = size;
  boardCards = 0;
  boardSet = 0;
  knownTurn = knownRiver = NO_CARD;
  for (let index = 0; index < size; index++) {
    const card = hostCardAt(board, index);
    boardCards |= bitOf(card);
    boardSet = larger(boardSet, rankOf(card));
    if (index === 2) flopSet = boardSet;
    if (index === 3) knownTurn = card;
    if (index === 4) knownRiver = card;
  }
  heroCards = boardCards;
  unseenCards = WHOLE_DECK & ~boardCards;
  for (let turn = 0; turn < RANKS; turn++) {
    const turnSet = larger(flopSet, turn);
    for (let river = 0; river <= turn; river++) {
      const value = setValue(larger(turnSet, river));
      store<u16>(boardRow(turn) + river * 2, value);
      store<u16>(boardRow(river) + turn * 2, value);
    }
  }
}

export function setHole(holeHigh: i32, holeLow: i32): void {
  const high = fromHost(holeHigh);
  const low = fromHost(holeLow);
  heroCards = boardCards | bitOf(high) | bitOf(low);
  unseenCards = WHOLE_DECK & ~heroCards;
  heroFlopSet = larger(larger(flopSet, rankOf(high)), rankOf(low));
  heroSuit = suitWith(heroCards, boardSize);
  heroNow = max(plainValueNow(rankOf(high), rankOf(low)), flushValue(ranksIn(heroCards, heroSuit)));
  completeValue = completeValueOver(heroNow);
}

/** The lowest value that is a straight or better and of a higher category than this one. */
export function completeValueOver(value: i32): i32 {
  let lowest = UNREACHABLE_VALUE;
  for (let category = CATEGORIES - 1; category >= STRAIGHT; category--) {
    if (lane(FIRST_VALUE, category) > value) lowest = lane(FIRST_VALUE, category);
  }
  return lowest;
}

/** The run-outs that two holdings leave. */
export function runoutCount(): i32 {
  return boardSize === 3 ? 990 : boardSize === 4 ? 44 : 1;
}

/** What the board alone is worth with this turn and each river, flushes aside. */
export function boardRow(turnRank: i32): usize {
  return BOARD_ROWS + turnRank * ROW_BYTES;
}

/** What two ranks are worth on the present board, flushes aside. */
export function plainValueNow(oneRank: i32, otherRank: i32): i32 {
  return plainValue(boardSet, boardSize, oneRank, otherRank);
}

/** 0 if the hero is now ahead of this value, 1 if tied and 2 if behind. */
export function standingAgainst(value: i32): i32 {
  return i32(value >= heroNow) + i32(value > heroNow);
}

export function heroValueAfter(turn: i32, river: i32): i32 {
  const plain = lane(riverRow(larger(heroFlopSet, rankOf(turn))), rankOf(river));
  return max(plain, flushValue(ranksIn(heroCards | bitOf(turn) | bitOf(river), heroSuit)));
}

/** Whether a run-out lifts the hero to a straight or better that is more than the board's own. */
export function completes(turn: i32, river: i32, heroValue: i32): bool {
  if (heroValue < completeValue) return false;
  const boardFlush = flushValue(ranksIn(boardCards | bitOf(turn) | bitOf(river), heroSuit));
  return heroValue > max(boardFlush, lane(boardRow(rankOf(turn)), rankOf(river)));
}
