import type { Card } from '../../cards/card.ts';
import type { Combo } from '../../ranges/combos.ts';
import { errorsOf } from './ev-errors.ts';
import {
  addEvSums,
  dot,
  type EvSums,
  type Matrix,
  meansOf,
  noEvSums,
  observeRound,
  varianceOf,
} from './ev-sums.ts';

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

/** `valueOf` is NaN for a combo that has no EV. The combos are those that have a mix. */
export function exactTally(
  known: Pick<EvTally, 'board' | 'actions' | 'mixes' | 'notes'>,
  valueOf: (combo: Combo, action: number) => number,
): EvTally {
  const sums = known.mixes.map((_, combo) => {
    const one = noEvSums(known.actions.length);
    const values = known.actions.map((_, action) => valueOf(combo, action));
    if (!values.some(Number.isNaN)) observeRound(one, values, 1);
    return one;
  });
  return { ...known, isExact: true, rounds: 1, sums };
}

/** The mean by shares that sum to 1. Combos meet the same cards, so their errors do not cancel. */
export function blendEvs(evs: readonly Ev[], shares: readonly number[]): Ev {
  const means = evs.map(({ mean }) => mean);
  const errors = evs.map(({ stdErr }, at) => (shares[at] > 0 ? stdErr : 0));
  return { mean: dot(means, shares), stdErr: dot(errors, shares) };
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
  const errors = errorsByTally.get(tally) ?? errorsOf(tally.sums, tally.board, tally.mixes);
  errorsByTally.set(tally, errors);
  const covariance = errors[combo];
  const stdErr = covariance ? Math.sqrt(varianceOf(covariance, shares)) : Infinity;
  return { mean, stdErr };
}
