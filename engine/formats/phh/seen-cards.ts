import { type Card, formatCard } from '../../cards/card.ts';
import { zeros } from '../../math/lists.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { HoleCards } from '../../table/hand-record.ts';
import { formatPhhCards, formatPlayer } from './notation.ts';

const HOLE_SIZE = 2;

/** What a hand history has told of the cards so far. It refuses a card that is in two places. */
export class SeenCards {
  readonly #holes: (Card | null)[][];
  readonly #places = new Map<Card, string>();
  readonly #nameOf: (position: number) => string;

  constructor(seats: number, nameOf = formatPlayer) {
    this.#nameOf = nameOf;
    this.#holes = zeros(seats).map(() => []);
  }

  get holes(): HoleCards[] {
    return this.#holes.map((hole) => [hole[0] ?? null, hole[1] ?? null]);
  }

  requireHolesDealt(): void {
    const waiting = this.#holes.findIndex((hole) => hole.length < HOLE_SIZE);
    if (waiting >= 0) {
      throw new InputError(
        `${this.#nameOf(waiting)} has not been dealt two hole cards; write ???? for unknown ones`,
      );
    }
  }

  dealHole(position: number, cards: readonly (Card | null)[]): void {
    const hole = this.#holes[position];
    const count = hole.length + cards.length;
    if (count > HOLE_SIZE) {
      throw new InputError(`${this.#nameOf(position)} would have ${count} hole cards, not two`);
    }
    this.#placeInHole(position, cards);
    hole.push(...cards);
  }

  dealBoard(cards: readonly Card[]): void {
    for (const card of cards) this.#place(card, 'on the board');
  }

  /** Shown cards fill in unknown ones, and must agree with those that are known. */
  show(position: number, cards: readonly (Card | null)[]): void {
    if (cards.length > HOLE_SIZE) throw new InputError(`a hand is two cards, not ${cards.length}`);
    const hole = this.#holes[position];
    const revealed = cards.filter((card) => card !== null && !hole.includes(card));
    if (revealed.length > hole.filter((card) => card === null).length) {
      const shown = formatPhhCards(cards);
      throw new InputError(`${this.#nameOf(position)} holds ${formatPhhCards(hole)}, not ${shown}`);
    }
    this.#placeInHole(position, revealed);
    for (const card of revealed) hole[hole.indexOf(null)] = card;
  }

  #placeInHole(position: number, cards: readonly (Card | null)[]): void {
    for (const card of cards) {
      if (card !== null) this.#place(card, `held by ${this.#nameOf(position)}`);
    }
  }

  #place(card: Card, place: string): void {
    const earlier = this.#places.get(card);
    if (earlier !== undefined) throw new InputError(`${formatCard(card)} is already ${earlier}`);
    this.#places.set(card, place);
  }
}
