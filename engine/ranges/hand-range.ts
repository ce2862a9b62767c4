/**
 * The 1,326 holdings are numbered once (`combos.ts`), and a range is a weight for each number. So
 * narrowing a range, or taking cards out of it, is one pass over a typed array. The 169 classes,
 * such as AKs, are a way to write and draw ranges, and never the way to store them.
 */

import { DECK_SIZE, type Card, type Holding } from '../cards/card.ts';
import { COMBO_COUNT, HOLDINGS, comboOf, type Combo } from './combos.ts';

/**
 * How likely a player is to have each holding, relative to the others. Methods that change the
 * range return it, so that they chain; `clone` first to keep the original.
 */
export class HandRange {
  /** By combo; none is negative. A new range is empty. */
  readonly weights = new Float64Array(COMBO_COUNT);

  static uniform(weight = 1): HandRange {
    const range = new HandRange();
    range.weights.fill(weight);
    return range;
  }

  static from(weightOf: (holding: Holding, combo: Combo) => number): HandRange {
    return HandRange.uniform().scaleBy(weightOf);
  }

  clone(): HandRange {
    return new HandRange().setTo(this);
  }

  weightOf(holding: Holding): number {
    return this.weights[comboOf(holding[0], holding[1])];
  }

  setWeight([one, other]: Holding, weight: number): this {
    this.weights[comboOf(one, other)] = weight;
    return this;
  }

  setTo(other: HandRange): this {
    this.weights.set(other.weights);
    return this;
  }

  /** The sum of the weights: the number of combos, if each weighs 1. */
  total(): number {
    const { weights } = this;
    let total = 0;
    for (let combo = 0; combo < weights.length; combo++) total += weights[combo];
    return total;
  }

  isEmpty(): boolean {
    return !this.weights.some((weight) => weight > 0);
  }

  /** The combos that have weight, in order. */
  combos(): Combo[] {
    const combos: Combo[] = [];
    for (let combo = 0; combo < COMBO_COUNT; combo++) {
      if (this.weights[combo] > 0) combos.push(combo);
    }
    return combos;
  }

  /** Drops every holding that has one of the cards. */
  removeCards(cards: readonly Card[]): this {
    const { weights } = this;
    for (let at = 0; at < cards.length; at++) {
      const card = cards[at];
      const first = comboOf(card, 0);
      for (let lower = 0; lower < card; lower++) weights[first + lower] = 0;
      for (let higher = card + 1; higher < DECK_SIZE; higher++) weights[comboOf(higher, card)] = 0;
    }
    return this;
  }

  /** Multiplies each weight by a factor, which is asked only of holdings that have weight. */
  scaleBy(factorOf: (holding: Holding, combo: Combo) => number): this {
    for (let combo = 0; combo < COMBO_COUNT; combo++) {
      if (this.weights[combo] > 0) this.weights[combo] *= factorOf(HOLDINGS[combo], combo);
    }
    return this;
  }

  /** Gives each holding the larger of its own weight and `scale` times its weight in `other`. */
  unite(other: HandRange, scale = 1): this {
    for (let combo = 0; combo < COMBO_COUNT; combo++) {
      this.weights[combo] = Math.max(this.weights[combo], scale * other.weights[combo]);
    }
    return this;
  }
}
