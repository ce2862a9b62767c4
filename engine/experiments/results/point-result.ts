import {
  allowForSkew,
  estimateSparseMean,
  intervalOf,
  skewOf,
  type Estimate,
  type Interval,
} from '../../math/estimate.ts';
import { noMoments } from '../../math/moments.ts';
import type { Plan, Point } from '../plan/plan.ts';
import { SUM, sumsNamed, type Sums } from '../tally/sums.ts';
import { dealScale, FEWEST_MOVED_DEALS, intervalUnder, playerResult } from './player-result.ts';
import type { Delta, PointResult, SweepResults, Verdict } from './results.ts';

/** `comparisons` is how many points share the 5% chance of a false verdict (Bonferroni). */
export function pointResult(
  plan: Plan,
  point: Point,
  sums: Sums,
  comparisons: number,
): PointResult {
  const delta = deltaEstimate(plan, point, sums);
  const [changedHands, movedDeals] = sumsNamed(sums, SUM.changed, [0, 0]);
  const isIdentical = changedHands === 0;
  const fewChanges = !isIdentical && movedDeals < FEWEST_MOVED_DEALS;
  const deltaJointCi95 = allowForSkew(
    intervalUnder(plan, delta, 0.05 / Math.max(1, comparisons)),
    delta,
    skewOf(sumsNamed(sums, SUM.delta, noMoments())),
  );
  const verdict = isIdentical ? 'identical' : fewChanges ? 'unclear' : verdictFrom(deltaJointCi95);
  const hands = delta.observations * plan.seatedTrialsPerDeal;
  return {
    values: point.values,
    isReference: point === plan.reference,
    ...deltaOf(delta),
    deltaCi95: intervalUnder(plan, delta),
    rawDelta: deltaOf(deltaEstimate(plan, point, sums, SUM.rawDelta)),
    changedHands,
    fewChanges,
    deltaJointCi95,
    verdict,
    handsNeeded:
      verdict === 'unclear' ? handsNeeded(hands, delta.mean, deltaJointCi95, movedDeals) : null,
    ...playerResult(plan, point, sums),
  };
}

export function deltaEstimate(
  plan: Plan,
  point: Point,
  sums: Sums,
  name: string = SUM.delta,
): Estimate {
  return estimateSparseMean(sumsNamed(sums, name, noMoments()), dealScale(plan, point));
}

/** How many more hands would bring a verdict, if the delta and its variance stay as they are. */
function handsNeeded(
  hands: number,
  delta: number,
  [low, high]: Interval,
  moved: number,
): number | null {
  const shortfall = ((delta > 0 ? low : high) - delta) / delta;
  const growth = Math.max(shortfall * shortfall, FEWEST_MOVED_DEALS / moved);
  // Two digits, because it is only a guide.
  return Number.isFinite(growth) ? Number(Math.ceil(hands * (growth - 1)).toPrecision(2)) : null;
}

/** The point with the largest delta among those shown to be better, or else among all. */
export function leadingPoint(points: readonly PointResult[]): PointResult {
  const better = points.filter(({ verdict }) => verdict === 'better');
  const candidates = better.length > 0 ? better : points;
  return candidates.reduce((best, point) => (point.delta > best.delta ? point : best));
}

export function deltaOf(estimate: Estimate): Delta {
  return { delta: estimate.mean, deltaStdErr: estimate.stdErr, deltaCi95: intervalOf(estimate) };
}

export function verdictFrom([low, high]: Interval): Verdict {
  if (low > 0) return 'better';
  return high < 0 ? 'worse' : 'unclear';
}

/** The leading point, but the bot's own values where no change is ahead of them. */
export function pointToShow({ points, ownValues }: SweepResults): PointResult {
  const leader = leadingPoint(points);
  const own = points.find(
    ({ values, verdict }) =>
      verdict === 'identical' &&
      Object.keys(ownValues).every((path) => values[path] === ownValues[path]),
  );
  return leader.delta > 0 ? leader : (own ?? leader);
}
