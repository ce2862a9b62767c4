import type { Estimate } from '../../math/estimate.ts';
import { clamp, pow } from '../../math/portable.ts';
import { sum } from '../../math/sum.ts';

/** How far a table's weight can move in one step. Like `Spsa`, this is part of the run format. */
const RATE = 0.5;

/**
 * Maximising the least of noisy gains directly would chase the noise. Instead, weight moves step by
 * step to the tables where the gain so far is low (multiplicative weights), and the search climbs
 * the weighted mean.
 */
export function leaningToWorst(weights: readonly number[], gains: readonly Estimate[]): number[] {
  const squares = gains.map(({ mean, stdErr }) => mean * mean + stdErr * stdErr);
  const scale = Math.sqrt(sum(squares) / gains.length);
  if (!(scale > 0 && scale < Infinity)) return [...weights];
  const moved = weights.map(
    (weight, at) => weight * pow(Math.E, -RATE * clamp(gains[at].mean / scale, -2, 2)),
  );
  return moved.map((weight) => weight / sum(moved));
}
