import type { HandFilter } from '../../../engine/listing/hand-filter.ts';
import {
  HandIndex,
  type HandRow,
  type IndexContents,
  type Mark,
  rowOf,
} from '../../../engine/listing/hand-index.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import type { HandSorting } from '../../../engine/listing/sorting.ts';

/** More rows would be taller than a page can scroll on a dense screen. */
export const MOST_LISTED = 500_000;

export interface ListQuery {
  readonly filter: HandFilter;
  readonly sorting?: HandSorting;
}

export interface ListProgress extends IndexContents {
  readonly isDone: boolean;
  /** To suggest, once it is done: where names change with each hand, ranking them is slow. */
  readonly players: readonly string[];
  /** Set if there are more hands than a list takes. */
  readonly isCut: boolean;
}

export interface ListPage {
  /** The place of the first row among all that pass the filter, from 0. */
  readonly from: number;
  readonly rows: readonly HandRow[];
  readonly total: number;
}

/** The hands of one origin, read a little at a time, so that the first can be seen at once. */
export class HandList {
  readonly index = new HandIndex();
  readonly #unread: Iterator<FoundHand>;
  readonly #most: number;
  #isDone = false;
  #isCut = false;
  #selection: { readonly key: string; readonly marks: readonly Mark[] } | undefined;

  constructor(hands: Iterator<FoundHand>, most = MOST_LISTED) {
    this.#unread = hands;
    this.#most = most;
  }

  get progress(): ListProgress {
    const players = this.#isDone ? this.index.regulars : [];
    return { ...this.index.contents, players, isDone: this.#isDone, isCut: this.#isCut };
  }

  readWhile(isWanted: () => boolean): void {
    while (!this.#isDone && isWanted()) {
      const next = this.#unread.next();
      this.#isCut = !next.done && this.index.length === this.#most;
      if (next.done || this.#isCut) this.close();
      else this.index.add(next.value);
    }
  }

  /** Scrolling asks for page after page of one selection, so that is kept. */
  page(
    query: ListQuery,
    from: number,
    count: number,
    among?: { key: string; find: () => Mark[] },
  ): ListPage {
    const key = JSON.stringify([query, this.index.length, among?.key]);
    if (this.#selection?.key !== key) {
      this.#selection = {
        key,
        marks: this.index.select(query.filter, query.sorting, among?.find()),
      };
    }
    const { marks } = this.#selection;
    return { from, rows: marks.slice(from, from + count).map(rowOf), total: marks.length };
  }

  /** Lets go of any file that is open. */
  close(): void {
    this.#isDone = true;
    this.#unread.return?.();
  }
}
