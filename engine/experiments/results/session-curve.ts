import { estimateMean, estimateSparseMean, intervalOf } from '../../math/estimate.ts';
import { noMoments } from '../../math/moments.ts';
import { stretchEndsOf } from '../plan/sessions.ts';
import { SUM_PREFIX, type Sums, sumsNamed } from '../tally/sums.ts';
import type { SessionStretch } from './results.ts';

/** `scale` turns what is won in a whole session into a rate. */
export function sessionCurveOf(sessionLength: number, sums: Sums, scale: number): SessionStretch[] {
  return stretchEndsOf(sessionLength).map((lastHand, at, ends) => {
    const before = ends[at - 1] ?? 0;
    const own = (scale * sessionLength) / (lastHand - before);
    const won = estimateMean(sumsNamed(sums, SUM_PREFIX.wonInStretch + at, noMoments()), own);
    const stretch = { firstHand: before + 1, lastHand, bbPer100: won.mean, ci95: intervalOf(won) };
    const name = SUM_PREFIX.deltaInStretch + at;
    if (!(name in sums)) return stretch;
    const delta = estimateSparseMean(sumsNamed(sums, name, noMoments()), own);
    return { ...stretch, delta: delta.mean, deltaCi95: intervalOf(delta) };
  });
}
