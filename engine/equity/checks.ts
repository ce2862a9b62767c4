import { type Card, DECK_SIZE, formatCard } from '../cards/card.ts';
import { InputError } from '../problems/diagnostic.ts';
import { checkWholeNumber } from '../problems/whole-number.ts';

/** Checks two groups of cards, each with the words that say where it is. */
export function checkDistinct(
  first: readonly Card[],
  firstPlace: string,
  second: readonly Card[],
  secondPlace: string,
): void {
  const cards = [...first, ...second];
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index];
    checkWholeNumber('a card', card, 0, DECK_SIZE - 1);
    const earlier = cards.indexOf(card);
    if (earlier === index) continue;
    const one = earlier < first.length ? firstPlace : secondPlace;
    const other = index < first.length ? firstPlace : secondPlace;
    const where = one === other ? `${one} twice` : `both ${one} and ${other}`;
    throw new InputError(`${formatCard(card)} is ${where}`);
  }
}

export function checkBoardSize(board: readonly Card[], mayBeEmpty: boolean): void {
  if ((board.length >= 3 && board.length <= 5) || (mayBeEmpty && board.length === 0)) return;
  const sizes = mayBeEmpty ? '0, 3, 4 or 5' : '3, 4 or 5';
  throw new InputError(`the board must have ${sizes} cards, not ${board.length}`);
}

/** `total` is the weight left once the known cards are taken out, or NaN if a weight is invalid. */
export function checkRangeWeight(name: string, total: number): void {
  if (!Number.isFinite(total)) throw new InputError(`${name} has a negative or infinite weight`);
  if (total === 0)
    throw new InputError(`${name} has no holding that the known cards leave possible`);
}
