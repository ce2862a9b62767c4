import { boardKey, type Card, DECK_SIZE, type Holding } from '../cards/card.ts';
import { HIGHEST_VALUE } from '../cards/evaluator-classes.ts';
import { SharedBoard } from '../cards/evaluator.ts';
import { signOf } from '../math/portable.ts';
import { BoundedCache } from './bounded-cache.ts';
import { COMBO_COUNT, comboOf } from './combos.ts';
import type { HandRange } from './hand-range.ts';

// V8 folds a module's own constants into hot loops, but looks an import up at each use.
const COMBOS = COMBO_COUNT;

/** The value of a holding that shares a card with the board: below every hand. */
const BLOCKED = 0;

// Scratch space for sorting, zero between uses: a number for each value, and a bit for each in use.
const PLACES = new Uint16Array(HIGHEST_VALUE + 1);
const VALUES_HELD = new Int32Array((HIGHEST_VALUE >> 5) + 1);

/**
 * Where the strongest share of a range ends, as places in `descending`. Those before `start` are
 * within it. From there to `end` are equal hands, which all have the part `kept` within it.
 */
export interface Edge {
  readonly start: number;
  readonly end: number;
  readonly kept: number;
}

/** Every holding's made hand on one board of 3 to 5 cards. */
class BoardRanking {
  readonly #values = new Uint16Array(COMBO_COUNT + 1);
  readonly #descending = new Uint16Array(COMBO_COUNT);
  /** Where each run of equal hands ends in that order. It is empty until they are sorted. */
  #runEnds: number[] = [];
  #board: readonly Card[] = [];

  reset(board: readonly Card[]): this {
    const values = this.#values;
    new SharedBoard(board).valueEveryHolding(values);
    for (let at = 0; at < board.length; at++) {
      for (let other = 0; other < DECK_SIZE; other++) {
        if (other !== board[at]) values[comboOf(board[at], other)] = BLOCKED;
      }
    }
    this.#board = board.slice();
    this.#runEnds = [];
    return this;
  }

  /** The combos, strongest first. */
  get descending(): Uint16Array {
    if (this.#runEnds.length === 0) this.#sort();
    return this.#descending;
  }

  /** By combo, about the share of the holdings that it beats: blockers are ignored. */
  sharesBeaten(shares: Float32Array): Float32Array {
    const { descending } = this;
    const live = pairsAmong(DECK_SIZE - this.#board.length);
    for (let run = 0, start = 0; start < live; start = this.#runEnds[run++]) {
      const end = this.#runEnds[run];
      const share = 1 - (start + end) / (2 * live);
      for (let place = start; place < end; place++) shares[descending[place]] = share;
    }
    return shares;
  }

  /** The chance of being ahead of one random holding now; a tie counts half. */
  strengthOf(hole: Holding): number {
    const { 0: high, 1: low } = hole;
    const values = this.#values;
    const own = values[comboOf(high, low)];
    let lead = 0;
    for (let combo = 0; combo < COMBOS; combo++) lead += signOf(own - values[combo]);
    for (let other = 0; other < DECK_SIZE; other++) {
      if (other === high || other === low) continue;
      lead -=
        signOf(own - values[comboOf(high, other)]) + signOf(own - values[comboOf(low, other)]);
    }
    const unseen = DECK_SIZE - 2 - this.#board.length;
    const rivals = pairsAmong(unseen);
    // Those that the board blocks were counted as beaten.
    lead -= pairsAmong(DECK_SIZE - 2) - rivals;
    return (rivals + lead) / (2 * rivals);
  }

  /** Drops all but the strongest `share` of the weight that the board leaves a range. */
  keepStrongest(range: HandRange, share: number): HandRange {
    const { weights } = range.removeCards(this.#board);
    const { start, end, kept } = this.edgeOf(range, share);
    const { descending } = this;
    for (let place = start; place < end; place++) weights[descending[place]] *= kept;
    for (let place = end; place < descending.length; place++) weights[descending[place]] = 0;
    return range;
  }

  /** For a range that has no holding with a card of the board. */
  edgeOf(range: HandRange, share: number): Edge {
    const { weights } = range;
    const { descending } = this;
    const runEnds = this.#runEnds;
    let room = range.total() * share;
    let start = 0;
    for (let run = 0; run < runEnds.length; run++) {
      const end = runEnds[run];
      let tied = 0;
      for (let place = start; place < end; place++) tied += weights[descending[place]];
      if (tied > room) return { start, end, kept: room / tied };
      room -= tied;
      start = end;
    }
    return { start, end: start, kept: 0 };
  }

  /** By counting, which is several times quicker here than comparing. */
  #sort(): void {
    const values = this.#values;
    const descending = this.#descending;
    for (let combo = 0; combo < COMBOS; combo++) {
      const value = values[combo];
      if (PLACES[value]++ === 0) VALUES_HELD[value >> 5] |= 1 << (value & 31);
    }
    let end = 0;
    for (let word = VALUES_HELD.length - 1; word >= 0; word--) {
      while (VALUES_HELD[word] !== 0) {
        const bit = 31 - Math.clz32(VALUES_HELD[word]);
        VALUES_HELD[word] ^= 1 << bit;
        end += PLACES[word * 32 + bit];
        PLACES[word * 32 + bit] = end;
        this.#runEnds.push(end);
      }
    }
    for (let combo = 0; combo < COMBOS; combo++) descending[--PLACES[values[combo]]] = combo;
    PLACES.fill(0);
  }
}

const pairsAmong = (cards: number): number => (cards * (cards - 1)) / 2;

const RANKINGS = new BoundedCache<BoardRanking>(64);

/** Use it at once: it is written over when many other boards have been asked about. */
export function rankingOn(board: readonly Card[]): BoardRanking {
  return RANKINGS.get(boardKey(board), (spare = new BoardRanking()) => spare.reset(board));
}
