import type { Card } from '../cards/card.ts';
import type { Diagnostic } from '../problems/diagnostic.ts';
import type { HoleCards } from '../table/hand-record.ts';
import { type HandFilter, seatTestOf } from './hand-filter.ts';
import { type FoundHand, type ListedHand, type ListedSeat, summaryOf } from './listed-hand.ts';
import { packRecord, unpackRecord } from './packed-record.ts';
import { type HandSorting, POSITIONS, sortedBy } from './sorting.ts';

const MOST_REFUSALS_TOLD = 1000;
const MOST_PLAYERS_TOLD = 200;

/** A hand from one seat, and perhaps at one of its decisions. */
export interface Mark {
  /** Its place among all that were found, refused ones too, from 1. */
  readonly number: number;
  readonly hand: ListedHand;
  readonly position: number;
  readonly actionIndex?: number;
}

export interface HandRow
  extends Omit<Mark, 'hand'>, Pick<ListedHand, 'id' | 'date' | 'address' | 'pot'> {
  readonly seat: ListedSeat;
  readonly others: readonly string[];
  readonly hole: HoleCards;
  readonly board: readonly Card[];
}

export interface Refusal {
  readonly number: number;
  readonly error: Diagnostic;
}

export interface IndexContents {
  readonly hands: number;
  readonly refused: number;
  readonly hasDates: boolean;
  /** Those with the most hands, the most first. */
  readonly players: readonly string[];
  readonly positions: readonly string[];
}

/** A part cut from a longer text keeps all of that text alive, and a copy does not. */
const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

function countIn(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Many hands in little memory, to filter and sort. */
export class HandIndex {
  /** The first of them. */
  readonly refusals: Refusal[] = [];
  readonly #hands: ListedHand[] = [];
  readonly #texts = new Map<string, string>();
  readonly #handsOfPlayer = new Map<string, number>();
  readonly #handsShownBy = new Map<string, number>();
  readonly #positions = new Set<string>();
  #refused = 0;
  #hasDates = false;

  /** With the refused hands. */
  get length(): number {
    return this.#hands.length;
  }

  get players(): Iterable<string> {
    return this.#handsOfPlayer.keys();
  }

  get contents(): IndexContents {
    const busiest = [...this.#handsOfPlayer].sort((one, other) => other[1] - one[1]);
    return {
      hands: this.length - this.#refused,
      refused: this.#refused,
      hasDates: this.#hasDates,
      players: busiest.slice(0, MOST_PLAYERS_TOLD).map(([name]) => name),
      positions: POSITIONS.filter((name) => this.#positions.has(name)),
    };
  }

  add(found: FoundHand): void {
    const { record, file, line, address, hero, status } = found;
    const { id, date, error } = copyOf({ id: found.id, date: found.date, error: found.error });
    const { seats, pot } =
      record && !error ? summaryOf(record, this.#shared) : { seats: [], pot: 0 };
    const packed = record && packRecord(record);
    this.#hands.push({ id, date, file, line, address, hero, status, error, packed, seats, pot });
    if (error && ++this.#refused <= MOST_REFUSALS_TOLD) {
      this.refusals.push({ number: this.length, error });
    }
    this.#hasDates ||= date !== undefined;
    for (const { player, position, combo } of seats) {
      countIn(this.#handsOfPlayer, player);
      if (combo !== undefined) countIn(this.#handsShownBy, player);
      this.#positions.add(position);
    }
  }

  /** `number` counts from 1, here and below. */
  listed(number: number): ListedHand {
    return this.#hands[number - 1];
  }

  found(number: number): FoundHand {
    const hand = this.listed(number);
    const { id, date, file, line, address, status, error, packed } = hand;
    const hero = error ? undefined : this.#frontSeatOf(hand);
    const record = packed === undefined ? undefined : unpackRecord(packed);
    return { id, date, file, line, address, hero, status, error, record };
  }

  /** Each hand that passes, from the first of its seats that does; or those of `among` that pass. */
  select(filter: HandFilter, sorting?: HandSorting, among?: readonly Mark[]): Mark[] {
    const passes = seatTestOf(filter, this.players);
    const id = filter.id.trim().replace(/^#/, '').toLowerCase();
    const hasId = (hand: ListedHand): boolean => id === '' || hand.id.toLowerCase().includes(id);
    const marks = among?.filter(
      ({ hand, position }) => hasId(hand) && passes(hand.seats[position]),
    );
    const selected = marks ?? this.#marksOf(hasId, passes);
    return sorting ? sortedBy(selected, sorting) : selected;
  }

  #marksOf(hasId: (hand: ListedHand) => boolean, passes: (seat: ListedSeat) => boolean): Mark[] {
    const marks: Mark[] = [];
    this.#hands.forEach((hand, at) => {
      if (hand.error || !hasId(hand)) return;
      const front = this.#frontSeatOf(hand);
      const position = passes(hand.seats[front]) ? front : hand.seats.findIndex(passes);
      if (position >= 0) marks.push({ number: at + 1, hand, position });
    });
    return marks;
  }

  /**
   * The seat that a row shows unless a filter asks for another. In a site's files the hero is the
   * player whose cards are known most often. Between equals, it is the one who won more.
   */
  #frontSeatOf({ hero, seats }: ListedHand): number {
    if (hero !== undefined) return hero;
    const shown = ({ player, combo }: ListedSeat): number =>
      combo === undefined ? 0 : (this.#handsShownBy.get(player) ?? 0);
    let best = 0;
    for (let at = 1; at < seats.length; at++) {
      const [seat, leader] = [seats[at], seats[best]];
      if ((shown(seat) - shown(leader) || (seat.won ?? 0) - (leader.won ?? 0)) > 0) best = at;
    }
    return best;
  }

  readonly #shared = (text: string): string => {
    const known = this.#texts.get(text);
    if (known !== undefined) return known;
    const copy = copyOf(text);
    this.#texts.set(copy, copy);
    return copy;
  };
}

export function rowOf({ hand, ...mark }: Mark): HandRow {
  const { id, date, address, pot, seats, packed } = hand;
  const { holes, board } = unpackRecord(packed as string);
  const others = seats.filter((_, at) => at !== mark.position).map(({ player }) => player);
  const [seat, hole] = [seats[mark.position], holes[mark.position]];
  return { ...mark, id, date, address, pot, seat, others, hole, board };
}
