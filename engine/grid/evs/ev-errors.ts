/**
 * A few rounds say little about a combo's spread, and often miss the rare large pot that makes most
 * of it. Combos that play alike have made other hands, so each combo's spread is averaged with
 * theirs. They count as a fixed number of rounds, and matter less as its own grow.
 */

import { type Card, RANK_LETTERS, rankOf, suitOf } from '../../cards/card.ts';
import { drawsOf } from '../../cards/draws.ts';
import { madeHandOf } from '../../cards/made-hand.ts';
import { sum } from '../../math/sum.ts';
import { classOf, type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { covarianceOf, type EvSums, type Matrix, weightedSum } from './ev-sums.ts';

/**
 * The rounds that each circle counts as: the kind within the cell, the kind, and every combo. The
 * last is for a kind in which all missed the same pot. scripts/grid-coverage.ts checks the outcome.
 */
const BORROWED_ROUNDS = [12, 8, 0.5];

/** All combos meet the same run-outs, so together they tell only as much as a few apart would. */
const FREEDOM_PER_ROUND = 3;

/**
 * By combo, the covariance of the errors of its actions' EVs; none before its second round. Student's
 * correction is part of it, so that two standard errors are a 95% interval.
 */
export function errorsOf(
  sums: readonly (EvSums | undefined)[],
  board: readonly Card[],
  mixes: readonly (readonly number[])[],
): (Matrix | undefined)[] {
  const known = sums.flatMap((one, combo) => {
    const covariance = one && covarianceOf(one);
    return covariance
      ? { combo, count: one.count, covariance, circles: circlesOf(combo, board, mixes[combo]) }
      : [];
  });
  const members = new Map<string, Matrix[]>();
  for (const { covariance, circles } of known) {
    for (const circle of circles) {
      const all = members.get(circle) ?? [];
      members.set(circle, all);
      all.push(covariance);
    }
  }
  const means = new Map(Array.from(members, ([circle, all]) => [circle, meanOf(all)]));
  const errors: (Matrix | undefined)[] = [];
  for (const { combo, count, covariance, circles } of known) {
    const rounds = [count - 1, ...BORROWED_ROUNDS];
    const widening = studentWidening(FREEDOM_PER_ROUND * (count - 1));
    errors[combo] = weightedSum(
      [covariance, ...circles.map((circle) => means.get(circle) as Matrix)],
      rounds.map((some) => (some * widening * widening) / (sum(rounds) * count)),
    );
  }
  return errors;
}

/**
 * Student's quantile over the normal one at two errors, as a series that is good to 0.3% from
 * 9 degrees of freedom. The library's quantile uses `eval`, which the app's window forbids.
 */
function studentWidening(freedom: number): number {
  return 1 + 5 / (4 * freedom) + 49 / (32 * freedom * freedom);
}

function meanOf(matrices: readonly Matrix[]): Matrix {
  return weightedSum(
    matrices,
    matrices.map(() => 1 / matrices.length),
  );
}

function circlesOf(combo: Combo, board: readonly Card[], mix: readonly number[]): string[] {
  // The actions that a combo takes get more run-outs than the others.
  const taken = mix.map((share) => Number(share > 0)).join('');
  const kind = `${taken} ${kindOf(combo, board)}`;
  return [`${kind} in ${classOf(HOLDINGS[combo])}`, kind, taken];
}

/** By the cards alone: grouping by results would put those that missed a pot together. */
function kindOf(combo: Combo, board: readonly Card[]): string {
  const hole = HOLDINGS[combo];
  if (board.length > 0) {
    const { flushDraw, straightRanks } = drawsOf(hole, board);
    return [madeHandOf(hole, board).kind, flushDraw, straightRanks > 0].join();
  }
  // Blocks of the grid, counted from its corner of aces.
  const [high, low] = hole.map((card) => RANK_LETTERS.length - 1 - rankOf(card));
  if (high === low) return `pair ${Math.floor(high / 4)}`;
  return [suitOf(hole[0]) === suitOf(hole[1]), Math.floor(high / 2), Math.floor(low / 4)].join();
}
