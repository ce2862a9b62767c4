/**
 * Most of what sets one run-out's result apart is how strong the holding has become on it. That is
 * cheap to know, so it is averaged over many more run-outs than are played. A curve of winnings by
 * strength is fitted to all holdings together, and each is charged for having fared better along it
 * than it does on average. The charge averages zero however poor the curve is.
 */

import type { Card } from '../../cards/card.ts';
import { LeastSquares } from '../../math/least-squares.ts';
import type { RandomStream } from '../../math/random.ts';
import { COMBO_COUNT, type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { rankingOn } from '../../equity/board-ranking.ts';
import { completeBoard } from './deals.ts';

/** The curve is straight between these shares of the holdings beaten. */
const KNOTS = [0, 0.45, 0.65, 0.8, 0.9, 0.95, 0.98, 1];
const BOARD_SIZES = [3, 4, 5];
const STRENGTHS = new Float32Array(COMBO_COUNT);
const RIDGE = 1;

/** A holding's result on one run-out. */
export interface Sample {
  readonly holding: number;
  /** Of all holdings, on that run-out. */
  readonly features: Float64Array;
  readonly won: number;
}

export class CardLuck {
  readonly #holdings: readonly Combo[];
  readonly #streets: readonly number[];
  readonly #size: number;
  /** The features on an average run-out. */
  readonly #usual: Float64Array;

  constructor(
    board: readonly Card[],
    holdings: readonly Combo[],
    runouts: number,
    random: RandomStream,
  ) {
    this.#holdings = holdings;
    this.#streets = BOARD_SIZES.filter((size) => size > board.length);
    this.#size = this.#streets.length * KNOTS.length;
    const totals = new Float64Array(holdings.length * this.#size);
    const counts = new Uint16Array(holdings.length);
    for (let count = 0; count < runouts; count++) {
      for (const holding of this.#addFeatures(completeBoard(board, random), totals))
        counts[holding]++;
    }
    this.#usual = totals.map(
      (total, at) => total / Math.max(1, counts[Math.floor(at / this.#size)]),
    );
  }

  featuresOn(runout: readonly Card[]): Float64Array {
    const features = new Float64Array(this.#usual.length);
    this.#addFeatures(runout, features);
    return features;
  }

  /** What of each result is down to the cards. The samples are of one action. */
  luckIn(samples: readonly Sample[]): number[] {
    const size = this.#size;
    // The usual features are fitted too, so that the slopes are of luck and not of the holding.
    const fit = new LeastSquares(2 * size);
    const row = new Float64Array(2 * size);
    const rowOf = ({ holding, features }: Sample): Float64Array => {
      for (let at = 0, from = holding * size; at < size; at++, from++) {
        row[at] = features[from] - this.#usual[from];
        row[size + at] = this.#usual[from];
      }
      return row;
    };
    for (const sample of samples) fit.observe(rowOf(sample), sample.won);
    const slopes = fit.slopes(RIDGE);
    return samples.map((sample) =>
      rowOf(sample)
        .subarray(0, size)
        .reduce((luck, value, at) => luck + value * slopes[at], 0),
    );
  }

  /**
   * On each street to come, a holding has 1 to share between the two knots around its strength.
   * Gives those that the run-out does not block.
   */
  #addFeatures(runout: readonly Card[], features: Float64Array): number[] {
    const members = [...this.#holdings.keys()].filter((at) => {
      const hole = HOLDINGS[this.#holdings[at]];
      return !runout.includes(hole[0]) && !runout.includes(hole[1]);
    });
    this.#streets.forEach((cards, street) => {
      const strengths = rankingOn(runout.slice(0, cards)).sharesBeaten(STRENGTHS);
      for (const holding of members) {
        const strength = strengths[this.#holdings[holding]];
        let knot = 0;
        while (knot < KNOTS.length - 2 && strength > KNOTS[knot + 1]) knot++;
        const upper = (strength - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot]);
        const at = holding * this.#size + street * KNOTS.length + knot;
        features[at] += 1 - upper;
        features[at + 1] += upper;
      }
    });
    return members;
  }
}
