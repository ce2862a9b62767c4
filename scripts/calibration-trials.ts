import type { Sweep } from '../engine/config/experiment.ts';
import type { MatchStage } from '../engine/experiments/course/match-stage.ts';
import type { SweepResults } from '../engine/experiments/results/results.ts';
import { SUM, type SumsBySubject } from '../engine/experiments/tally/sums.ts';
import { type BatchSource, playCourse } from '../engine/kinds/play-course.ts';
import { EMPTY_DIGEST } from '../engine/math/digest.ts';
import { estimateMean, type Interval, intervalOf } from '../engine/math/estimate.ts';
import { noMoments, observe } from '../engine/math/moments.ts';
import { pow } from '../engine/math/portable.ts';
import { RandomStream } from '../engine/math/random.ts';
import { sum } from '../engine/math/sum.ts';
import { formatWithMargin } from '../engine/reports/numbers.ts';

/** The same sweep on the seeds 1, 2, 3 and so on. */
export function repeatsOf(sweep: Sweep, repeats: number, player: BatchSource): SweepResults[] {
  return Array.from({ length: repeats }, (_, repeat) => {
    const reseeded = { ...sweep, game: { ...sweep.game, seed: repeat + 1 } };
    return playCourse(reseeded, player).results() as SweepResults;
  });
}

/** The share of intervals that hold the long-run value, taken as the mean of all other repeats. */
export function coverageOf(estimates: readonly (readonly [number, Interval])[]): number {
  const total = sum(estimates.map(([value]) => value));
  return shareOf(estimates, ([value, [low, high]]) => {
    const longRun = (total - value) / (estimates.length - 1);
    return low <= longRun && longRun <= high;
  });
}

/** The mean of the differences, with its 95% margin. */
export function biasOf(differences: readonly number[]): string {
  const moments = noMoments();
  for (const difference of differences) observe(moments, difference);
  const bias = estimateMean(moments);
  return formatWithMargin(bias.mean, intervalOf(bias));
}

export function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}

export const claimsDifference = ({ points }: SweepResults): boolean =>
  points.some(({ verdict }) => verdict === 'better' || verdict === 'worse');

export const claimsConfirmed = ({ confirmation }: SweepResults): boolean =>
  confirmation?.confirmed === true;

/**
 * Stands in for play with deltas of mean zero that are as awkward as a bluff's: one deal in ten
 * changes, four of five changes win a pot and the fifth loses four, and pots have a Pareto tail.
 */
export const noiseOnly: BatchSource = (stage) => (range) => {
  const { plan } = stage as MatchStage;
  const sums: SumsBySubject = {};
  plan.points.forEach(({ key }, point) => {
    const random = new RandomStream(plan.game.seed, point, range.firstDeal);
    const delta = noMoments();
    let changed = 0;
    for (let deal = 0; deal < range.deals; deal++) {
      const isChanged = random.nextFraction() < 0.1;
      const pot = isChanged ? Math.min(5000, 200 * pow(1 - random.nextFraction(), -1 / 1.5)) : 0;
      observe(delta, random.nextFraction() < 0.8 ? pot : -4 * pot);
      changed += Number(isChanged);
    }
    sums[key] = { [SUM.delta]: delta, [SUM.changed]: [changed, changed] };
  });
  return { ...range, digest: EMPTY_DIGEST, sums, notable: {} };
};
