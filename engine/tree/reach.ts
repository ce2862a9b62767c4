import { type Card, DECK_SIZE } from '../cards/card.ts';
import { type Combo, HOLDINGS } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';

/** By combo, for loops over a reach. */
export const HIGH_CARDS = Uint8Array.from(HOLDINGS, ([high]) => high);
export const LOW_CARDS = Uint8Array.from(HOLDINGS, ([, low]) => low);

const EVERY_COMBO = Uint16Array.from(HOLDINGS.keys());
const SCRATCH_RANGE = new HandRange();
const ROUNDING_ERROR = 1e-12;

/**
 * For each holding, the chance that a seat would have played as it has. By Bayes' rule this is its
 * range. Only holdings with a chance are listed, because a bot may split its range many ways.
 */
export class Reach {
  /** In order. Neither list may change, because reaches share them. */
  readonly combos: Uint16Array;
  readonly chances: Float64Array;

  constructor(combos: Uint16Array, chances: Float64Array) {
    this.combos = combos;
    this.chances = chances;
  }

  /** That of a seat which has yet to act. */
  static certain(combos: Uint16Array = EVERY_COMBO): Reach {
    return new Reach(combos, new Float64Array(combos.length).fill(1));
  }

  get isEmpty(): boolean {
    return this.combos.length === 0;
  }

  /** Multiplies each chance by a factor, and leaves out the holdings that then have none. */
  scaledBy(factorOf: (combo: Combo, place: number) => number): Reach {
    const combos = new Uint16Array(this.combos.length);
    const chances = new Float64Array(combos.length);
    let count = 0;
    for (let at = 0; at < combos.length; at++) {
      const chance = this.chances[at] * factorOf(this.combos[at], at);
      if (chance === 0) continue;
      combos[count] = this.combos[at];
      chances[count++] = chance;
    }
    return new Reach(combos.subarray(0, count), chances.subarray(0, count));
  }

  /** Leaves out every holding that has one of the cards. */
  without(cards: readonly Card[]): Reach {
    const isFree = new Uint8Array(DECK_SIZE).fill(1);
    for (const card of cards) isFree[card] = 0;
    const factorOf = (combo: Combo): number => isFree[HIGH_CARDS[combo]] & isFree[LOW_CARDS[combo]];
    return this.combos.every(factorOf) ? this : this.scaledBy(factorOf);
  }

  /** For equity, which looks holdings up by combo. A `range` that is given is written over. */
  toRange(range = new HandRange()): HandRange {
    const { combos, chances } = this;
    const weights = range.weights.fill(0);
    for (let at = 0; at < combos.length; at++) weights[combos[at]] = chances[at];
    return range;
  }
}

/** For each of the combos, how much of the other reach shares no card with it. */
export function weightsMet(combos: Uint16Array, other: Reach): Float64Array {
  const byCard = new Float64Array(DECK_SIZE);
  const { weights } = other.toRange(SCRATCH_RANGE);
  let total = 0;
  for (let at = 0; at < other.combos.length; at++) {
    total += other.chances[at];
    byCard[HIGH_CARDS[other.combos[at]]] += other.chances[at];
    byCard[LOW_CARDS[other.combos[at]]] += other.chances[at];
  }
  const met = new Float64Array(combos.length);
  for (let at = 0; at < combos.length; at++) {
    const combo = combos[at];
    const left = total - byCard[HIGH_CARDS[combo]] - byCard[LOW_CARDS[combo]] + weights[combo];
    met[at] = left > ROUNDING_ERROR * total ? left : 0;
  }
  return met;
}
