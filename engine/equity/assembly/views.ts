/**
 * A view tells cards apart by rank, and by whether they are of one suit. To it the 1,326 holdings are
 * at most 351 pairs of kinds, and so are the run-outs of a flop.
 *
 * The first view of a board gives every result. It has the suit in which a flush is already possible,
 * and otherwise none. Then each suit in which one may yet come has a view that gives what flushes change.
 */
import { EACH_SUIT, rankOf, ranksIn } from './cards';
import {
  boardCards,
  boardRow,
  boardSize,
  flopSet,
  knownRiver,
  knownTurn,
  plainValueNow,
  unseenCards,
} from './spot';
import { RANKS, flushValue, lane, larger, riverRow } from './tables';

/** A card's kind is its rank, plus 13 if it is of the view's suit. */
export const KINDS = 2 * RANKS;
/** In a run-out, the kind of a card that is on the board already: there is one, and nobody holds it. */
const DEALT = KINDS;
/** In whole vectors of eight. */
export const MOST_PAIRS = 352;
/** A list with 16 bits for each pair. */
export const LIST_BYTES = MOST_PAIRS * 2;
export const MOST_VIEWS = 4;
const NO_SUIT = 4;

// A run-out's fields, by offset. "Plain" ignores flushes.
export const TURN_KIND = 0;
export const RIVER_KIND = 1;
/** How many cards of the suit a holding needs for a flush. */
export const SUITED_NEEDED = 2;
/** The board's own value and then a list of each pair's, both with flushes and without. */
export const TRUE_VALUES = 16;
export const PLAIN_VALUES = TRUE_VALUES + 16 + LIST_BYTES;
export const RUNOUT_BYTES = PLAIN_VALUES + 16 + LIST_BYTES;

// A view's fields, by offset.
const SUIT = 0;
export const RUNOUTS_END = 4;
/** Pairs with more cards of the suit come first. This is how many have at least 0, 1 and 2. */
const PAIRS_WITH = 8;
const POOL_SIZES = 16;
const PAIR_OF_KINDS = POOL_SIZES + 32;
const KINDS_OF_PAIR = PAIR_OF_KINDS + 32 * KINDS * 2;
export const VALUES_NOW = KINDS_OF_PAIR + LIST_BYTES;
const HELD = VALUES_NOW + LIST_BYTES;
export const RUNOUTS = HELD + (KINDS + 1) * LIST_BYTES;
const VIEW_BYTES = RUNOUTS + MOST_PAIRS * RUNOUT_BYTES;

const VIEWS = memory.data(MOST_VIEWS * VIEW_BYTES, 16);
/** Scratch space, by pair: its rank set with the flop, and its ranks in the suit with the board's. */
const SETS = memory.data(LIST_BYTES, 2);
const FLUSH_RANKS = memory.data(LIST_BYTES, 2);

export let viewCount = 0;

export function viewAt(index: i32): usize {
  return VIEWS + index * VIEW_BYTES;
}

export function kindIn(view: usize, card: i32): i32 {
  return rankOf(card) + i32(card >> 4 === load<i32>(view, SUIT)) * RANKS;
}

/** A pair that the board leaves no cards for is taken for the first, and so must have no weight. */
export function pairOf(view: usize, oneKind: i32, otherKind: i32): i32 {
  return load<u16>(view + (oneKind * 32 + otherKind) * 2, PAIR_OF_KINDS);
}

export function pairsWith(view: usize, suitedCards: i32): i32 {
  return load<u16>(view + suitedCards * 2, PAIRS_WITH);
}

/** How many cards of this kind are not on the board. */
export function poolSize(view: usize, kind: i32): i32 {
  return load<u8>(view + kind, POOL_SIZES);
}

/** A list of how many cards of this kind each pair has. */
export function heldList(view: usize, kind: i32): usize {
  return view + HELD + kind * LIST_BYTES;
}

export function chooseViews(): void {
  viewCount = 0;
  for (let suit = 0; suit < 4; suit++) if (suitedOnBoard(suit) >= 3) addView(suit);
  if (viewCount > 0) return;
  addView(NO_SUIT);
  for (let suit = 0; suit < 4; suit++) if (suitedOnBoard(suit) + 5 - boardSize >= 3) addView(suit);
}

function suitedRanks(cards: u64, suit: i32): i32 {
  return suit === NO_SUIT ? 0 : ranksIn(cards, suit);
}

function suitedOnBoard(suit: i32): i32 {
  return popcnt(suitedRanks(boardCards, suit));
}

function rankOfKind(kind: i32): i32 {
  return kind >= RANKS ? kind - RANKS : kind;
}

/** The kind's bit among the ranks of the view's suit, if it has one. */
function suitedBit(kind: i32): i32 {
  return kind === DEALT ? 0 : (1 << kind) >> RANKS;
}

function addView(suit: i32): void {
  const view = viewAt(viewCount++);
  memory.fill(view, 0, RUNOUTS);
  store<i32>(view, suit, SUIT);
  for (let rank = 0; rank < RANKS; rank++) {
    const suited = (suitedRanks(unseenCards, suit) >> rank) & 1;
    store<u8>(
      view + rank,
      i32(popcnt((unseenCards >> u64(rank)) & EACH_SUIT)) - suited,
      POOL_SIZES,
    );
    store<u8>(view + RANKS + rank, suited, POOL_SIZES);
  }
  store<u8>(view + DEALT, 1, POOL_SIZES);
  listPairs(view);
  store<usize>(view, view + RUNOUTS, RUNOUTS_END);
  if (boardSize === 5) addRunout(view, DEALT, DEALT);
  for (let river = 0; boardSize === 4 && river < KINDS; river++) {
    if (poolSize(view, river) > 0) addRunout(view, DEALT, river);
  }
  for (let pair = 0; boardSize === 3 && pair < pairsWith(view, 0); pair++) {
    const kinds = view + KINDS_OF_PAIR + pair * 2;
    addRunout(view, load<u8>(kinds), load<u8>(kinds, 1));
  }
}

function listPairs(view: usize): void {
  let pair = 0;
  for (let suited = 2; suited >= 0; suited--) {
    for (let one = 0; one < KINDS; one++) {
      for (let other = 0; other <= one; other++) {
        if (i32(one >= RANKS) + i32(other >= RANKS) !== suited) continue;
        if (poolSize(view, one) === 0 || poolSize(view, other) <= i32(one === other)) continue;
        addPair(view, pair++, one, other);
      }
    }
    store<u16>(view + suited * 2, pair, PAIRS_WITH);
  }
}

function addPair(view: usize, pair: i32, one: i32, other: i32): void {
  store<u16>(view + (one * 32 + other) * 2, pair, PAIR_OF_KINDS);
  store<u16>(view + (other * 32 + one) * 2, pair, PAIR_OF_KINDS);
  store<u16>(view + pair * 2, one | (other << 8), KINDS_OF_PAIR);
  store<u16>(heldList(view, one) + pair * 2, 1);
  store<u16>(heldList(view, other) + pair * 2, 1 + i32(one === other));
  const flushRanks =
    suitedRanks(boardCards, load<i32>(view, SUIT)) | suitedBit(one) | suitedBit(other);
  const plain = plainValueNow(rankOfKind(one), rankOfKind(other));
  store<u16>(view + pair * 2, max(plain, flushValue(flushRanks)), VALUES_NOW);
  store<u16>(pair * 2, larger(larger(flopSet, rankOfKind(one)), rankOfKind(other)), SETS);
  store<u16>(pair * 2, flushRanks, FLUSH_RANKS);
}

function addRunout(view: usize, turnKind: i32, riverKind: i32): void {
  const toCome = suitedBit(turnKind) | suitedBit(riverKind);
  const boardRanks = suitedRanks(boardCards, load<i32>(view, SUIT)) | toCome;
  const needed = 5 - popcnt(boardRanks);
  if (needed > 2 && view !== viewAt(0)) return;

  const runout = load<usize>(view, RUNOUTS_END);
  store<usize>(view, runout + RUNOUT_BYTES, RUNOUTS_END);
  store<u8>(runout, turnKind, TURN_KIND);
  store<u8>(runout, riverKind, RIVER_KIND);
  store<u8>(runout, needed, SUITED_NEEDED);
  const turn = turnKind === DEALT ? rankOf(knownTurn) : rankOfKind(turnKind);
  const river = riverKind === DEALT ? rankOf(knownRiver) : rankOfKind(riverKind);
  storeValues(runout, lane(boardRow(turn), river), boardRanks);
  for (let pair = 0, pairs = pairsWith(view, 0); pair < pairs; pair++) {
    const plain = lane(riverRow(larger(lane(SETS, pair), turn)), river);
    storeValues(runout + 16 + pair * 2, plain, lane(FLUSH_RANKS, pair) | toCome);
  }
}

function storeValues(at: usize, plain: i32, flushRanks: i32): void {
  store<u16>(at, plain, PLAIN_VALUES);
  store<u16>(at, max(plain, flushValue(flushRanks)), TRUE_VALUES);
}
