// The share of run-outs that complete the hero's hand and leave almost nothing ahead of it.
import { EACH_SUIT, bitOf, cardOf, firstOf, rankOf, ranksIn, suitWith } from './cards';
import { COMBOS, cardWeight, totalWeight, weightOf, weightWith } from './ranges';
import {
  boardCards,
  boardSize,
  completeValue,
  completes,
  flopSet,
  heroCards,
  heroFlopSet,
  heroSuit,
  heroValueAfter,
  knownTurn,
  unseenCards,
} from './spot';
import {
  ALL_RANKS,
  RANKS,
  flushRow,
  FIRST_VALUE,
  flushValue,
  lane,
  larger,
  ranksAbove,
  riverRow,
} from './tables';

const FLUSH = 5;
export const MOST_AHEAD = 0.02;
/** Lets exactly 2% pass, however the sums were rounded. */
const ROUNDING_ALLOWANCE = 1e-13;

/** A byte for the turn, a byte for the river, and two for the hero's value. */
const COMPLETIONS = memory.data(COMBOS * 4, 4);
let completionsEnd: usize = COMPLETIONS;

export function listCompletions(): void {
  completionsEnd = COMPLETIONS;
  if (boardSize === 4) listRivers(knownTurn, unseenCards);
  if (boardSize !== 3) return;
  for (let rest = unseenCards; rest; rest &= rest - 1) listRivers(firstOf(rest), rest & (rest - 1));
}

function listRivers(turn: i32, rivers: u64): void {
  const heroRanks = ranksIn(heroCards | bitOf(turn), heroSuit);
  const byRank =
    flushValue(heroRanks) >= completeValue
      ? ALL_RANKS
      : ranksAbove(riverRow(larger(heroFlopSet, rankOf(turn))), completeValue - 1);
  const bySuit = ranksAbove(flushRow(heroRanks), completeValue - 1);
  const candidates = (EACH_SUIT * u64(byRank)) | (u64(bySuit) << u64(cardOf(0, heroSuit)));
  for (let rest = rivers & candidates; rest; rest &= rest - 1) {
    const river = firstOf(rest);
    const hero = heroValueAfter(turn, river);
    if (!completes(turn, river, hero)) continue;
    store<i32>(completionsEnd, turn | (river << 8) | (hero << 16));
    completionsEnd += 4;
  }
}

/** A run-out has to pass against each of the first `slots` ranges. */
export function nutShare(slots: i32): f64 {
  let nuts = 0;
  for (let entry = COMPLETIONS; entry < completionsEnd; entry += 4) {
    let slot = 0;
    while (slot < slots && isNut(slot, load<u8>(entry), load<u8>(entry, 1), load<u16>(entry, 2)))
      slot++;
    nuts += i32(slot === slots);
  }
  return f64(nuts) / (boardSize === 3 ? 1081 : 46);
}

function isNut(slot: i32, turn: i32, river: i32, hero: i32): bool {
  const total = totalWeight(slot);
  const allowance = total * ROUNDING_ALLOWANCE;
  const tooMuch = total * MOST_AHEAD + allowance;
  const ahead = weightAhead(slot, turn, river, hero, tooMuch);
  if (ahead === 0) return true;
  if (ahead > tooMuch) return false;
  const blocked = cardWeight(slot, turn) + cardWeight(slot, river) - weightOf(slot, turn, river);
  return ahead <= (total - blocked) * MOST_AHEAD + allowance;
}

/** The weight of the holdings that beat the hero. It stops adding once that passes `enough`. */
function weightAhead(slot: i32, turn: i32, river: i32, hero: i32, enough: f64): f64 {
  const board = boardCards | bitOf(turn) | bitOf(river);
  const boardSet = larger(larger(flopSet, rankOf(turn)), rankOf(river));
  const suit = suitWith(board, 3);
  const boardRanks = ranksIn(board, suit);
  // A card leaves this set once all of its winning holdings are counted.
  let uncounted = unseenCards & ~board;
  let ahead: f64 = 0;

  const oneCardFlushes = ranksAbove(flushRow(boardRanks), hero) & ranksIn(uncounted, suit);
  for (let rest = oneCardFlushes; rest && ahead <= enough; rest &= rest - 1) {
    const card = cardOf(ctz(rest), suit);
    uncounted ^= bitOf(card);
    ahead += weightWith(slot, card, uncounted);
  }

  const suited = popcnt(boardRanks) >= 3 ? ranksIn(uncounted, suit) : 0;
  for (let rest = suited; rest && ahead <= enough; rest &= rest - 1) {
    const rank = ctz(rest);
    const byFlush = ranksAbove(flushRow(boardRanks | (1 << rank)), hero) & rest;
    if (byFlush === 0) continue;
    // Those that win on their ranks alone are counted below.
    const partners = byFlush & ~ranksAbove(riverRow(larger(boardSet, rank)), hero);
    ahead += weightWith(slot, cardOf(rank, suit), u64(partners) << u64(cardOf(0, suit)));
  }

  // Without a pair on the board, ranks alone make a straight at best.
  const isPaired = popcnt(ranksIn(board | (board >> 16) | (board >> 32) | (board >> 48), 0)) < 5;
  if (!isPaired && hero >= lane(FIRST_VALUE, FLUSH)) return ahead;
  for (let rank = 0; rank < RANKS && ahead <= enough; rank++) {
    const partnerRanks = ranksAbove(riverRow(larger(boardSet, rank)), hero) & (ALL_RANKS << rank);
    if (partnerRanks === 0) continue;
    for (let rest = uncounted & (EACH_SUIT << u64(rank)); rest; rest &= rest - 1) {
      uncounted ^= bitOf(firstOf(rest));
      ahead += weightWith(slot, firstOf(rest), uncounted & (EACH_SUIT * u64(partnerRanks)));
    }
  }
  return ahead;
}
