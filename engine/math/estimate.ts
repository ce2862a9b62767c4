import studentQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Moments, RatioMoments } from './moments.ts';
import { clamp, log } from './portable.ts';
import { sum } from './sum.ts';

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly mean: number;
  /** Infinite until there are two observations. */
  readonly stdErr: number;
  readonly observations: number;
  readonly degreesOfFreedom: number;
}

/** The mean of independent observations, times `scale`. */
export function estimateMean([count, total, squares]: Readonly<Moments>, scale = 1): Estimate {
  const mean = count === 0 ? 0 : total / count;
  const variance = count < 2 ? Infinity : Math.max(0, squares - total * mean) / (count - 1);
  return {
    mean: mean * scale,
    stdErr: Math.sqrt(variance / count) * scale,
    observations: count,
    degreesOfFreedom: count - 1,
  };
}

/**
 * For paired differences, which are mostly zero. Their variance then rests on the few large ones,
 * so the degrees of freedom are those of the variance estimate (Satterthwaite), not the count.
 */
export function estimateSparseMean(moments: Readonly<Moments>, scale = 1): Estimate {
  const [count, , squares, , fourthPowers] = moments;
  const estimate = estimateMean(moments, scale);
  const spreadOfSquares = fourthPowers - (squares * squares) / count;
  if (!(spreadOfSquares > 0)) return estimate;
  const effective = Math.max(1, (2 * squares * squares) / spreadOfSquares);
  return { ...estimate, degreesOfFreedom: Math.min(estimate.degreesOfFreedom, effective) };
}

/** A ratio of two totals, with its error by the delta method. `undefined` when it is 0 / 0. */
export function estimateRatio(moments: Readonly<RatioMoments>, scale = 1): Estimate | undefined {
  const [count, top, bottom, topSquares, products, bottomSquares] = moments;
  if (bottom === 0) return undefined;
  const ratio = top / bottom;
  const residuals = Math.max(0, topSquares - 2 * ratio * products + ratio * ratio * bottomSquares);
  const stdErr = count < 2 ? Infinity : Math.sqrt((residuals * count) / (count - 1)) / bottom;
  return {
    mean: ratio * scale,
    stdErr: stdErr * scale,
    observations: count,
    degreesOfFreedom: count - 1,
  };
}

/** Student's interval, which misses the true value with probability `errorRate`. */
export function intervalOf(estimate: Estimate, errorRate = 0.05): Interval {
  const { mean, stdErr, degreesOfFreedom } = estimate;
  if (stdErr === Infinity) return [-Infinity, Infinity];
  const margin = stdErr * studentQuantile(1 - errorRate / 2, degreesOfFreedom);
  return [mean - margin, mean + margin];
}

/**
 * Stretches an interval towards the observations' long tail, by the first Cornish-Fisher term. The
 * far quantiles that a verdict among many points rests on are where skew misleads the most.
 */
export function allowForSkew([low, high]: Interval, estimate: Estimate, skew: number): Interval {
  const quantile = (high - estimate.mean) / estimate.stdErr;
  const stretch = (estimate.stdErr * skew * (2 * quantile * quantile + 1)) / 6;
  if (!Number.isFinite(stretch)) return [low, high];
  return stretch < 0 ? [low + stretch, high] : [low, high + stretch];
}

/** The skewness of the observations' mean. Not a number if they do not vary. */
export function skewOf([count, total, squares, cubes]: Readonly<Moments>): number {
  const mean = total / count;
  const spread = squares - total * mean;
  const lopsidedness = cubes - 3 * mean * squares + 2 * total * mean * mean;
  return lopsidedness / (spread * Math.sqrt(spread));
}

/** The weighted mean of independent estimates. */
export function poolEstimates(
  estimates: readonly Estimate[],
  weights: readonly number[],
): Estimate {
  if (estimates.length === 1) return estimates[0];
  const variances = estimates.map(
    ({ stdErr }, at) => weights[at] * stdErr * (weights[at] * stdErr),
  );
  const variance = sum(variances);
  // Welch and Satterthwaite's degrees of freedom for a sum of estimates.
  const doubt = sum(variances.map((one, at) => (one * one) / estimates[at].degreesOfFreedom));
  return {
    mean: sum(estimates.map(({ mean }, at) => weights[at] * mean)) / sum(weights),
    stdErr: Math.sqrt(variance) / sum(weights),
    observations: sum(estimates.map(({ observations }) => observations)),
    degreesOfFreedom: doubt > 0 ? (variance * variance) / doubt : 1,
  };
}

/** The number of observations near which a sequential interval is at its tightest. */
const TIGHTEST_AT = 4000;

/** Enough that Student's distribution is the normal one. */
const MANY_DEGREES = 1e6;

/**
 * An interval that holds at every sample size at once, so it may be watched and acted on: the
 * asymptotic confidence sequence from a normal mixture. It is widened further while the variance is
 * poorly known, by as much as Student's distribution exceeds the normal at a similar tail.
 */
export function sequentialIntervalOf(
  estimate: Estimate,
  errorRate = 0.05,
  tightestAt = TIGHTEST_AT,
): Interval {
  const { mean, stdErr, observations, degreesOfFreedom } = estimate;
  if (stdErr === Infinity) return [-Infinity, Infinity];
  const surprise = -2 * log(errorRate);
  const evidence = (observations * (surprise + log(surprise + 1))) / tightestAt;
  const boundary = Math.sqrt((1 + 1 / evidence) * (log(evidence + 1) + surprise));
  const tail = 1 - errorRate / 40;
  const doubt = studentQuantile(tail, degreesOfFreedom) / studentQuantile(tail, MANY_DEGREES);
  const margin = stdErr * boundary * Math.max(1, doubt);
  return [mean - margin, mean + margin];
}

/** A share and its 95% interval, or nulls where there was no chance. */
export function estimateShare(moments: Readonly<RatioMoments>): {
  share: number | null;
  ci95: Interval | null;
} {
  const [, , chances] = moments;
  const share = estimateRatio(moments);
  return { share: share?.mean ?? null, ci95: share ? shareInterval(share, chances) : null };
}

/**
 * Wilson's 95% interval for a share, which stays honest near 0 and 1. Trials within one unit are
 * not independent, so their number is first discounted to match the ratio's own standard error.
 */
export function shareInterval(share: Estimate, trials: number): Interval {
  const { mean, stdErr, observations, degreesOfFreedom } = share;
  if (stdErr === Infinity) return [0, 1];
  const variance = mean * (1 - mean);
  const effective = Math.min(trials, stdErr > 0 ? variance / (stdErr * stdErr) : observations);
  const quantile = studentQuantile(0.975, degreesOfFreedom);
  const pull = (quantile * quantile) / effective;
  const centre = (mean + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * variance + (pull * pull) / 4) / (1 + pull);
  return [clamp(centre - margin, 0, mean), clamp(centre + margin, mean, 1)];
}
