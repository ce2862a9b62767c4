import { type Card, DECK_SIZE } from '../../cards/card.ts';
import type { RandomStream } from '../../math/random.ts';
import { sum } from '../../math/sum.ts';
import { type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { Reach } from '../../tree/reach.ts';
import type { Opponent } from '../line.ts';

const BOARD_SIZE = 5;

/** The opponents' cards. Averaging deals by weight gives the joint distribution of their ranges. */
export interface SampledCards {
  /** One for each opponent. */
  readonly combos: readonly Combo[];
  readonly weight: number;
  /** By card: 1 if the board or an opponent has it. */
  readonly taken: Uint8Array;
}

export function isFree(combo: Combo, taken: Uint8Array): boolean {
  const hole = HOLDINGS[combo];
  return taken[hole[0]] + taken[hole[1]] === 0;
}

export function completeBoard(board: readonly Card[], random: RandomStream): Card[] {
  const cards = [...board];
  while (cards.length < BOARD_SIZE) {
    const card = random.nextBelow(DECK_SIZE);
    if (!cards.includes(card)) cards.push(card);
  }
  return cards;
}

/**
 * Deals each opponent in turn from what is left of its range. That alone would favour the first, so
 * a deal weighs as much as was left. Unlike redrawing on a clash, it copes with narrow ranges.
 */
export class RangeDealer {
  /** The chances of each sum to 1. */
  readonly #ranges: readonly Reach[];

  constructor(opponents: readonly Opponent[]) {
    this.#ranges = opponents.map(({ reach: { combos, chances } }) => {
      const total = sum(chances);
      return new Reach(
        combos,
        chances.map((chance) => chance / total),
      );
    });
  }

  /** Spread evenly over the first opponent's range. Impossible deals are left out. */
  deal(board: readonly Card[], count: number, random: RandomStream): SampledCards[] {
    return Array.from({ length: count }, (_, stratum) =>
      this.#dealOnce(board, (stratum + random.nextFraction()) / count, random),
    ).filter((deal) => deal !== undefined);
  }

  #dealOnce(
    board: readonly Card[],
    firstFraction: number,
    random: RandomStream,
  ): SampledCards | undefined {
    const taken = new Uint8Array(DECK_SIZE);
    for (const card of board) taken[card] = 1;
    const dealt: Combo[] = [];
    let weight = 1;
    for (const { combos, chances } of this.#ranges) {
      let left = 0;
      for (let index = 0; index < combos.length; index++) {
        if (isFree(combos[index], taken)) left += chances[index];
      }
      if (left === 0) return undefined;
      let toPass = left * (dealt.length === 0 ? firstFraction : random.nextFraction());
      let combo = 0;
      for (let index = 0; index < combos.length && toPass >= 0; index++) {
        if (!isFree(combos[index], taken)) continue;
        combo = combos[index];
        toPass -= chances[index];
      }
      for (const card of HOLDINGS[combo]) taken[card] = 1;
      dealt.push(combo);
      weight *= left;
    }
    return { combos: dealt, weight, taken };
  }
}
