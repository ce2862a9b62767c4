/**
 * A card is a small integer and a set of ranks is a bit mask, so that the evaluator, and the
 * questions about draws and board texture, are look-ups in tables and operations on bits. Letters
 * appear only where cards are read or shown.
 */

import { InputError } from '../problems/diagnostic.ts';

/** 0 to 51: four times the rank (0 is a deuce, 12 an ace) plus the suit (clubs to spades). */
export type Card = number;

/** Two hole cards, the higher first, so that nothing can depend on the order of dealing. */
export type Holding = readonly [Card, Card];

export const DECK_SIZE = 52;
export const RANK_LETTERS = '23456789TJQKA';
export const SUIT_LETTERS = 'cdhs';

const SUIT_SYMBOLS = '♣♦♥♠♧♢♡♤';

export const makeCard = (rank: number, suit: number): Card => rank * 4 + suit;
export const rankOf = (card: Card): number => card >> 2;
export const suitOf = (card: Card): number => card & 3;

export const makeHolding = (one: Card, other: Card): Holding =>
  one > other ? [one, other] : [other, one];

/** A number that only this board has, with its cards in this order. */
export function boardKey(board: readonly Card[]): number {
  let key = 0;
  for (let at = 0; at < board.length; at++) key = key * (DECK_SIZE + 1) + board[at] + 1;
  return key;
}

const DECK: readonly Card[] = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** The rest of the deck, in order. */
export function unseenCards(seen: readonly Card[]): Card[] {
  const unseen = DECK.slice();
  for (let at = 0; at < seen.length; at++) unseen[seen[at]] = -1;
  let count = 0;
  for (let card = 0; card < DECK_SIZE; card++) if (unseen[card] >= 0) unseen[count++] = card;
  return unseen.slice(0, count);
}

export function formatCard(card: Card): string {
  return RANK_LETTERS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];
}

export function formatCards(cards: readonly Card[]): string {
  return cards.map(formatCard).join('');
}

const CARDS_BY_NAME = new Map(DECK.map((card) => [formatCard(card), card]));

/** Reads distinct cards as people type them: `AhKd`, `ah kd`, `10h, 9h` or `A♥K♦`. */
export function parseCards(text: string): Card[] {
  const cards: Card[] = [];
  // Phones add a variation selector after a suit symbol.
  for (const token of text.replace(/[\uFE0E\uFE0F]/g, '').match(/(?:10|[^\s,])[^\s,]?/gu) ?? []) {
    const card = CARDS_BY_NAME.get(token) ?? readCard(token);
    if (card === undefined) {
      throw new InputError(
        `"${token}" is not a card: write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), as in Ah`,
      );
    }
    if (cards.includes(card)) throw new InputError(`${formatCard(card)} appears twice`);
    cards.push(card);
  }
  return cards;
}

export function parseHolding(text: string): Holding {
  const cards = parseCards(text);
  if (cards.length !== 2) {
    throw new InputError(`a holding is two cards, but "${text}" has ${cards.length}`);
  }
  return makeHolding(cards[0], cards[1]);
}

function readCard(token: string): Card | undefined {
  const [rankLetter, suitLetter] = token.replace('10', 'T');
  if (suitLetter === undefined) return undefined;
  const rank = RANK_LETTERS.indexOf(rankLetter.toUpperCase());
  const suit = (SUIT_LETTERS + SUIT_SYMBOLS).indexOf(suitLetter.toLowerCase());
  return rank < 0 || suit < 0 ? undefined : makeCard(rank, suit % 4);
}
