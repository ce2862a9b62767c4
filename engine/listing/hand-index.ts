import type { Card } from '../cards/card.ts';
import type { Diagnostic } from '../problems/diagnostic.ts';
import type { HoleCards } from '../table/hand-record.ts';
import { type HandFilter, seatTestOf } from './hand-filter.ts';
import type { FoundHand, ListedHand, ListedSeat } from './listed-hand.ts';
import { packRecord, unpackRecord } from './packed-record.ts';
import { type HandSorting, POSITIONS, sortedBy } from './sorting.ts';
import { summaryOf } from './summarise-hand.ts';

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
  readonly positions: readonly string[];
}

/** A part cut from a longer text keeps all of that text alive, and a copy does not. */
const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** Many hands in little memory, to filter and sort. */
export class HandIndex {
  /** The first of them. */
  readonly refusals: Refusal[] = [];
  readonly #hands: ListedHand[] = [];
  readonly #texts = new Map<string, string>();
  readonly #handsOfPlayer = new Map<string, number>();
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

  /** Those with the most hands, the most first. */
  get regulars(): string[] {
    const busiest = [...this.#handsOfPlayer].sort((one, other) => other[1] - one[1]);
    return busiest.slice(0, MOST_PLAYERS_TOLD).map(([name]) => name);
  }

  get contents(): IndexContents {
    return {
      hands: this.length - this.#refused,
      refused: this.#refused,
      hasDates: this.#hasDates,
      positions: POSITIONS.filter((name) => this.#positions.has(name)),
    };
  }

  add(found: FoundHand): void {
    const { record, file, line, address, status, hero } = found;
    const { id, date, error } = copyOf({ id: found.id, date: found.date, error: found.error });
    const { seats, front, pot } =
      record && !error ? summaryOf(record, found, this.#shared) : { seats: [], front: 0, pot: 0 };
    const packed = record && packRecord(record);
    this.#hands.push({
      id,
      date,
      file,
      line,
      address,
      status,
      error,
      hero,
      packed,
      seats,
      front,
      pot,
    });
    if (error && ++this.#refused <= MOST_REFUSALS_TOLD) {
      this.refusals.push({ number: this.length, error });
    }
    this.#hasDates ||= date !== undefined;
    for (const { player, position } of seats) {
      this.#handsOfPlayer.set(player, (this.#handsOfPlayer.get(player) ?? 0) + 1);
      this.#positions.add(position);
    }
  }

  /** `number` counts from 1, here and below. */
  listed(number: number): ListedHand {
    return this.#hands[number - 1];
  }

  found(number: number): FoundHand {
    const {
      id,
      date,
      file,
      line,
      address,
      front: hero,
      status,
      error,
      packed,
    } = this.listed(number);
    const record = packed === undefined ? undefined : unpackRecord(packed);
    return { id, date, file, line, address, hero, status, error, record };
  }

  /** Each hand that passes, from the first of its seats, or of its marks in `among`, that does. */
  select(filter: HandFilter, sorting?: HandSorting, among?: readonly Mark[]): Mark[] {
    const passes = seatTestOf(filter, this.players);
    const id = filter.id.trim().replace(/^#/, '').toLowerCase();
    const hasId = (hand: ListedHand): boolean => id === '' || hand.id.toLowerCase().includes(id);
    const selected = among ? firstMarks(among, hasId, passes) : this.#marksOf(hasId, passes);
    return sorting ? sortedBy(selected, sorting) : selected;
  }

  #marksOf(hasId: (hand: ListedHand) => boolean, passes: (seat: ListedSeat) => boolean): Mark[] {
    const marks: Mark[] = [];
    this.#hands.forEach((hand, at) => {
      if (hand.error || !hasId(hand)) return;
      const position = passes(hand.seats[hand.front]) ? hand.front : hand.seats.findIndex(passes);
      if (position >= 0) marks.push({ number: at + 1, hand, position });
    });
    return marks;
  }

  readonly #shared = (text: string): string => {
    const known = this.#texts.get(text);
    if (known !== undefined) return known;
    const copy = copyOf(text);
    this.#texts.set(copy, copy);
    return copy;
  };
}

function firstMarks(
  marks: readonly Mark[],
  hasId: (hand: ListedHand) => boolean,
  passes: (seat: ListedSeat) => boolean,
): Mark[] {
  const first = new Map<number, Mark>();
  for (const mark of marks) {
    const { number, hand, position } = mark;
    if (!first.has(number) && hasId(hand) && passes(hand.seats[position])) first.set(number, mark);
  }
  return [...first.values()];
}

export function rowOf({ hand, number, position, actionIndex }: Mark): HandRow {
  const { id, date, address, pot, seats, packed } = hand;
  const { holes, board } = unpackRecord(packed as string);
  const others = seats.filter((_, at) => at !== position).map(({ player }) => player);
  const [seat, hole] = [seats[position], holes[position]];
  return { number, position, actionIndex, id, date, address, pot, seat, others, hole, board };
}
