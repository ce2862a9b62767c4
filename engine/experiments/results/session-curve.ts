import {
  type Estimate,
  estimateMean,
  estimateSparseMean,
  intervalOf,
  poolEstimates,
} from '../../math/estimate.ts';
import { noMoments } from '../../math/moments.ts';
import { stretchEndsOf } from '../plan/sessions.ts';
import { SUM_PREFIX, type Sums, sumsNamed } from '../tally/sums.ts';
import type { SessionStretch } from './results.ts';

/** One subject at one table. */
export interface SessionSums {
  readonly sums: Sums;
  /** Turns what is won in a whole session into a rate. */
  readonly scale: number;
  readonly weight: number;
}

/** Pooled over the tables. It is empty until each has a session. */
export function sessionCurveOf(length: number, tables: readonly SessionSums[]): SessionStretch[] {
  const allHave = (prefix: string): boolean => tables.every(({ sums }) => `${prefix}0` in sums);
  if (!allHave(SUM_PREFIX.wonInStretch)) return [];
  return stretchEndsOf(length).map((lastHand, at, ends) => {
    const before = ends[at - 1] ?? 0;
    const pooled = (prefix: string, estimate: typeof estimateMean): Estimate =>
      poolEstimates(
        tables.map(({ sums, scale }) =>
          estimate(
            sumsNamed(sums, prefix + at, noMoments()),
            (scale * length) / (lastHand - before),
          ),
        ),
        tables.map(({ weight }) => weight),
      );
    const won = pooled(SUM_PREFIX.wonInStretch, estimateMean);
    const stretch = { firstHand: before + 1, lastHand, bbPer100: won.mean, ci95: intervalOf(won) };
    if (!allHave(SUM_PREFIX.deltaInStretch)) return stretch;
    const delta = pooled(SUM_PREFIX.deltaInStretch, estimateSparseMean);
    return { ...stretch, delta: delta.mean, deltaCi95: intervalOf(delta) };
  });
}
