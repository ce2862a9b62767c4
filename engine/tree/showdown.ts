/**
 * Shows one reach down against another in time proportional to the number of holdings. It goes
 * through them from worst to best, keeping the opponent's chances passed so far: in all, and for
 * each card. What a holding beats is that sum, less the part that shares one of its cards.
 *
 * The kernel's sweep (equity/assembly/showdown-sweep.ts) counts a tie as half a win, which rake and
 * odd chips make untrue of chips. This one keeps ties apart.
 */

import { type Card, DECK_SIZE } from '../cards/card.ts';
import { SharedBoard } from '../cards/evaluator.ts';
import { COMBO_COUNT, type Combo } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import type { Payoffs } from './payoffs.ts';
import { HIGH_CARDS, LOW_CARDS, Reach } from './reach.ts';

/**
 * Where a holding leaves the opponent less than this share of its reach, subtraction would leave
 * mostly rounding error, so what is left is added up directly. Few holdings can block so much.
 */
const LEAST_SHARE_LEFT = 1e-3;

/** Heads-up showdowns on one complete board. */
export class Showdown {
  readonly #values = new Uint16Array(COMBO_COUNT + 1);
  /** The combos that the board leaves, weakest first. */
  readonly #ascending: Uint16Array;
  // Scratch space, by combo: the opponent's chances, those beaten, and those beaten or tied.
  readonly #range = new HandRange();
  readonly #beaten = new Float64Array(COMBO_COUNT);
  readonly #matched = new Float64Array(COMBO_COUNT);

  constructor(board: readonly Card[]) {
    const values = this.#values;
    new SharedBoard(board).valueEveryHolding(values);
    const { combos } = Reach.certain().without(board);
    this.#ascending = combos.toSorted((one, other) => values[one] - values[other]);
  }

  /**
   * Adds to `winnings`, by combo, what each of `own` wins from the holdings of `other` that share no
   * card with it, weighted by both their chances. Neither reach may have a card of the board.
   */
  addWinnings(own: Reach, other: Reach, payoffs: Payoffs, winnings: Float64Array): void {
    const { weights } = other.toRange(this.#range);
    const { total, byCard } = this.#sweep(weights);
    for (let at = 0; at < own.combos.length; at++) {
      const combo = own.combos[at];
      const met = total - blockedBy(combo, byCard) + weights[combo];
      const [beaten, matched] = [this.#beaten[combo], this.#matched[combo]];
      const won =
        met < LEAST_SHARE_LEFT * total
          ? this.#addUp(combo, other, payoffs)
          : payoffs.win * beaten +
            payoffs.tie * (matched - beaten) +
            payoffs.loss * (met - matched);
      winnings[combo] += own.chances[at] * won;
    }
  }

  /** Fills `#beaten` and `#matched`, and returns the sums of all the weights. */
  #sweep(weights: Float64Array): { total: number; byCard: Float64Array } {
    const [values, ascending] = [this.#values, this.#ascending];
    const byCard = new Float64Array(DECK_SIZE);
    let total = 0;
    for (let start = 0, end = 0; start < ascending.length; start = end) {
      const value = values[ascending[start]];
      for (; end < ascending.length && values[ascending[end]] === value; end++) {
        this.#beaten[ascending[end]] = total - blockedBy(ascending[end], byCard);
      }
      for (let place = start; place < end; place++) {
        const combo = ascending[place];
        total += weights[combo];
        byCard[HIGH_CARDS[combo]] += weights[combo];
        byCard[LOW_CARDS[combo]] += weights[combo];
      }
      for (let place = start; place < end; place++) {
        const combo = ascending[place];
        this.#matched[combo] = total - blockedBy(combo, byCard) + weights[combo];
      }
    }
    return { total, byCard };
  }

  #addUp(combo: Combo, other: Reach, { loss, tie, win }: Payoffs): number {
    const { combos, chances } = other.without([HIGH_CARDS[combo], LOW_CARDS[combo]]);
    let won = 0;
    for (let at = 0; at < combos.length; at++) {
      const lead = this.#values[combo] - this.#values[combos[at]];
      won += chances[at] * (lead > 0 ? win : lead < 0 ? loss : tie);
    }
    return won;
  }
}

/** The combo's own weight, once it has been passed, is in the sums of both its cards. */
function blockedBy(combo: Combo, byCard: Float64Array): number {
  return byCard[HIGH_CARDS[combo]] + byCard[LOW_CARDS[combo]];
}
