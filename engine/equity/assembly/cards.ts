// Here a card is a place in a 64-bit set: 16 places a suit, so that a suit's ranks are one shift away.
import { ALL_RANKS, larger } from './tables';

export const NO_CARD = -1;
export const EACH_SUIT: u64 = (u64(0x00010001) << 32) | 0x00010001;
export const WHOLE_DECK: u64 = EACH_SUIT * u64(ALL_RANKS);

export function rankOf(card: i32): i32 {
  return card & 15;
}

export function cardOf(rank: i32, suit: i32): i32 {
  return suit * 16 + rank;
}

/** From the host's numbering, which is four times the rank plus the suit. */
export function fromHost(hostCard: i32): i32 {
  return cardOf(hostCard >> 2, hostCard & 3);
}

/** The host packs a board in six bits a card, with the first lowest. */
export function hostCardAt(hostBoard: i32, index: i32): i32 {
  return fromHost((hostBoard >> (index * 6)) & 63);
}

export function cardsOf(hostBoard: i32, size: i32): u64 {
  let cards: u64 = 0;
  for (let index = 0; index < size; index++) cards |= bitOf(hostCardAt(hostBoard, index));
  return cards;
}

export function setOf(hostBoard: i32, size: i32): i32 {
  let set = 0;
  for (let index = 0; index < size; index++)
    set = larger(set, rankOf(hostCardAt(hostBoard, index)));
  return set;
}

export function bitOf(card: i32): u64 {
  return u64(1) << u64(card);
}

export function firstOf(cards: u64): i32 {
  return i32(ctz(cards));
}

export function ranksIn(cards: u64, suit: i32): i32 {
  return i32(cards >> u64(suit * 16)) & ALL_RANKS;
}

/** The suit with at least `count` cards, given that two cannot have; suit 0 if there is none. */
export function suitWith(cards: u64, count: i32): i32 {
  return (
    i32(popcnt(ranksIn(cards, 1)) >= count) +
    i32(popcnt(ranksIn(cards, 2)) >= count) * 2 +
    i32(popcnt(ranksIn(cards, 3)) >= count) * 3
  );
}

/** The host's number for a holding. */
export function comboOf(one: i32, other: i32): i32 {
  const first = rankOf(one) * 4 + (one >> 4);
  const second = rankOf(other) * 4 + (other >> 4);
  const high = max(first, second);
  return ((high * (high - 1)) >> 1) + min(first, second);
}
