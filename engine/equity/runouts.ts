import { DECK_SIZE, makeCard, rankOf, suitOf, type Card } from '../cards/card.ts';
import { type Combo, HOLDINGS, comboOf } from '../ranges/combos.ts';
import type { HandRange } from '../ranges/hand-range.ts';

/** A renaming of the suits, as the card that each card becomes. */
export type Renaming = readonly Card[];

export const renamedCombo = (combo: Combo, renaming: Renaming): Combo =>
  comboOf(renaming[HOLDINGS[combo][0]], renaming[HOLDINGS[combo][1]]);

/** Visits some boards, and says how many each stands for. */
export type Runouts = (visit: (board: readonly Card[], copies: number) => void) => void;

/** Powers of two, so that a sum identifies a set of cards. */
const CARD_KEYS = Float64Array.from({ length: DECK_SIZE }, (_, card) => Number(1n << BigInt(card)));

function orderingsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    orderingsOf(items.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}

/** The renamings, other than none, that leave each range and each group of cards as it is. */
export function symmetriesOf(
  ranges: readonly HandRange[],
  cardGroups: readonly (readonly Card[])[],
): Renaming[] {
  const keepsCards = (renamed: Renaming): boolean =>
    cardGroups.every((cards) => cards.every((card) => cards.includes(renamed[card])));
  const keepsRanges = (renamed: Renaming): boolean =>
    ranges.every(({ weights }) =>
      weights.every((weight, combo) => weight === weights[renamedCombo(combo, renamed)]),
    );
  return orderingsOf([0, 1, 2, 3])
    .slice(1)
    .map((suits) => Array.from(CARD_KEYS, (_, card) => makeCard(rankOf(card), suits[suitOf(card)])))
    .filter((renamed) => keepsCards(renamed) && keepsRanges(renamed));
}

export function runoutCount(board: readonly Card[], deck: readonly Card[]): number {
  let count = 1;
  for (let dealt = 0; dealt < 5 - board.length; dealt++) {
    count = (count * (deck.length - dealt)) / (dealt + 1);
  }
  return count;
}

/** How many run-outs any two holdings from the deck meet on. */
export function runoutsPerMatchUp(board: readonly Card[], deck: readonly Card[]): number {
  return runoutCount(board, deck.slice(4));
}

/**
 * Visits every completion of the board from the deck. Of those that a symmetry turns into each
 * other it visits one, and says how many that one stands for. The array is reused.
 */
export function forEachRunout(
  board: readonly Card[],
  deck: readonly Card[],
  symmetries: readonly Renaming[],
  visit: (fullBoard: readonly Card[], copies: number) => void,
): void {
  const cards = [...board];
  const dealFrom = (place: number, first: number, key: number): void => {
    if (place < 5) {
      for (let index = first; index < deck.length; index++) {
        cards[place] = deck[index];
        dealFrom(place + 1, index + 1, key + CARD_KEYS[deck[index]]);
      }
      return;
    }
    let unchangedBy = 1;
    for (const renamed of symmetries) {
      let renamedKey = 0;
      for (let at = board.length; at < 5; at++) renamedKey += CARD_KEYS[renamed[cards[at]]];
      if (renamedKey < key) return;
      if (renamedKey === key) unchangedBy++;
    }
    visit(cards, (symmetries.length + 1) / unchangedBy);
  };
  dealFrom(board.length, 0, 0);
}
