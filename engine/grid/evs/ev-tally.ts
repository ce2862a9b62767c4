import type { Card } from '../../cards/card.ts';
import type { Combo } from '../../ranges/combos.ts';
import { errorsOf } from './ev-errors.ts';
import { addEvSums, dot, type EvSums, type Matrix, meansOf, varianceOf } from './ev-sums.ts';

/** Big blinds won over the whole hand, as sums that separate rounds of rollouts add to. */
export interface EvTally {
  /** Every case was counted, so further rounds would add nothing. */
  readonly isExact: boolean;
  readonly rounds: number;
  readonly board: readonly Card[];
  /** The `rawAction` of each column. */
  readonly actions: readonly number[];
  /** By combo; absent for one that the board blocks. */
  readonly sums: readonly (EvSums | undefined)[];
  /** By combo, how often the bot takes each action. */
  readonly mixes: readonly (readonly number[])[];
  readonly notes: readonly string[];
}

export interface Ev {
  readonly mean: number;
  /** Infinite after a single round. */
  readonly stdErr: number;
}

/** The tallies are of different rounds of one spot. */
export function mergeTallies(one: EvTally, other: EvTally): EvTally {
  if (one.isExact || other.isExact) return one.isExact ? one : other;
  const sums = one.sums.map((own, combo) => own && addEvSums(own, other.sums[combo] as EvSums));
  return { ...one, rounds: one.rounds + other.rounds, sums };
}

/**
 * The EV of an action, or with none given of the bot's own mix. There is none for a combo that
 * holds the very cards which an opponent must have.
 */
export function evOf(tally: EvTally, combo: Combo, rawAction?: number): Ev | undefined {
  if (rawAction === undefined) return estimate(tally, combo, tally.mixes[combo]);
  if (!tally.actions.includes(rawAction)) return undefined;
  return estimate(
    tally,
    combo,
    tally.actions.map((action) => Number(action === rawAction)),
  );
}

/** What one action wins over another. Both meet the same cards, so their errors do not just add. */
export function gapOf(tally: EvTally, combo: Combo, one: number, other: number): Ev | undefined {
  const shares = tally.actions.map((action) => Number(action === one) - Number(action === other));
  return estimate(tally, combo, shares);
}

/** One combo's errors depend on all the others, so they are worked out together, once. */
const errorsByTally = new WeakMap<EvTally, readonly (Matrix | undefined)[]>();

function estimate(tally: EvTally, combo: Combo, shares: readonly number[]): Ev | undefined {
  const sums = tally.sums[combo];
  const means = sums && meansOf(sums);
  if (means === undefined) return undefined;
  const mean = dot(means, shares);
  if (tally.isExact) return { mean, stdErr: 0 };
  const errors = errorsByTally.get(tally) ?? errorsOf(tally.sums, tally.board);
  errorsByTally.set(tally, errors);
  const covariance = errors[combo];
  return { mean, stdErr: covariance ? Math.sqrt(varianceOf(covariance, shares)) : Infinity };
}
