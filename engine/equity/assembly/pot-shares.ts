// Shows known holdings down on many boards, and counts the pots that each wins.
import { bitOf, cardsOf, fromHost, rankOf, ranksIn, setOf, suitWith, WHOLE_DECK } from './cards';
import { flushValue, lane, larger, riverRow } from './tables';

const MOST_SEATS = 10;
const MOST_SAMPLES = 256;

/** The host writes here the two cards of each contender, and then all the hole cards that were dealt. */
export const SHOWN = memory.data(64);
/** And here any sampled boards. */
export const SAMPLED_BOARDS = memory.data(MOST_SAMPLES * 4, 4);
/** By contender, its share of the pots. */
export const POT_SHARES = memory.data(MOST_SEATS * 8, 8);

// By contender.
const HOLES = memory.data(MOST_SEATS * 8, 8);
const HOLE_RANKS = memory.data(MOST_SEATS * 2, 2);
const VALUES = memory.data(MOST_SEATS * 2, 2);

let contenders = 0;
let pots = 0;
/** Between two, the halves of pots that the first has won. */
let halves = 0;

function begin(count: i32): void {
  contenders = count;
  pots = halves = 0;
  for (let at = 0; at < count; at++) {
    const one = fromHost(load<u8>(at * 2, SHOWN));
    const other = fromHost(load<u8>(at * 2, SHOWN + 1));
    store<u64>(at * 8, bitOf(one) | bitOf(other), HOLES);
    store<u16>(at * 2, rankOf(one) | (rankOf(other) << 8), HOLE_RANKS);
    store<f64>(at * 8, 0, POT_SHARES);
  }
}

export function shareSampledPots(count: i32, samples: i32): void {
  begin(count);
  for (let sample = 0; sample < samples; sample++) {
    const hostBoard = load<i32>(sample * 4, SAMPLED_BOARDS);
    showDown(cardsOf(hostBoard, 5), setOf(hostBoard, 5));
  }
  finish();
}

/** Over every way to complete the board, in the order of the host's cards: thirds add up differently in another. */
export function shareEveryPot(count: i32, shown: i32, hostBoard: i32, size: i32): void {
  begin(count);
  const board = cardsOf(hostBoard, size);
  const boardSet = setOf(hostBoard, size);
  let deck = WHOLE_DECK & ~board;
  for (let at = 0; at < shown; at++) deck &= ~bitOf(fromHost(load<u8>(at, SHOWN)));
  if (size === 5) showDown(board, boardSet);
  if (size === 4) dealRivers(board, boardSet, deck, 0);
  for (let hostTurn = 0; size === 3 && hostTurn < 52; hostTurn++) {
    const turn = fromHost(hostTurn);
    if (deck & bitOf(turn))
      dealRivers(board | bitOf(turn), larger(boardSet, rankOf(turn)), deck, hostTurn + 1);
  }
  finish();
}

function dealRivers(board: u64, boardSet: i32, deck: u64, first: i32): void {
  for (let hostRiver = first; hostRiver < 52; hostRiver++) {
    const river = fromHost(hostRiver);
    if (deck & bitOf(river)) showDown(board | bitOf(river), larger(boardSet, rankOf(river)));
  }
}

function showDown(board: u64, boardSet: i32): void {
  const suit = suitWith(board, 3);
  pots++;
  if (contenders !== 2) return shareAmongAll(board, boardSet, suit);
  const lead = valueOf(0, board, boardSet, suit) - valueOf(1, board, boardSet, suit);
  halves += i32(lead > 0) + i32(lead >= 0);
}

function valueOf(contender: i32, board: u64, boardSet: i32, suit: i32): i32 {
  const plain = lane(
    riverRow(larger(boardSet, load<u8>(contender * 2, HOLE_RANKS))),
    load<u8>(contender * 2, HOLE_RANKS + 1),
  );
  return max(plain, flushValue(ranksIn(board | load<u64>(contender * 8, HOLES), suit)));
}

function shareAmongAll(board: u64, boardSet: i32, suit: i32): void {
  let best = 0;
  let winners = 0;
  let at = 0;
  do {
    const value = valueOf(at, board, boardSet, suit);
    store<u16>(at * 2, value, VALUES);
    winners = select<i32>(1, winners + i32(value === best), value > best);
    best = max(best, value);
  } while (++at < contenders);
  const share = 1 / f64(winners);
  at = 0;
  do
    store<f64>(
      at * 8,
      load<f64>(at * 8, POT_SHARES) + share * f64(i32(lane(VALUES, at) === best)),
      POT_SHARES,
    );
  while (++at < contenders);
}

function finish(): void {
  if (contenders === 2) v128.store(POT_SHARES, f64x2(f64(halves) / 2, f64(2 * pots - halves) / 2));
  for (let at = 0; at < contenders; at++)
    store<f64>(at * 8, load<f64>(at * 8, POT_SHARES) / f64(pots), POT_SHARES);
}
