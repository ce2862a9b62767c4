import type { Digest } from '../../math/digest.ts';
import { clamp } from '../../math/portable.ts';
import type { Recording } from '../external/recording.ts';
import { dealsPerSitting } from '../external/sittings.ts';
import type { DealRange, Plan } from '../plan/plan.ts';
import type { NotableHands } from './notable-hands.ts';
import type { SumsBySubject } from './sums.ts';

export interface Batch extends DealRange {
  readonly digest: Digest;
  readonly sums: SumsBySubject;
  readonly notable: NotableHands;
  /** Only where external bots played. */
  readonly recording?: Recording;
  /** Strategy types that answered one question in two ways. */
  readonly unsteadyTypes?: readonly string[];
  /** By subject key, what an external bot first did wrong. */
  readonly firstFaults?: Readonly<Record<string, string>>;
}

/** Enough batches for smooth progress and a balanced pool, without a needlessly long log. */
const TARGET_BATCHES = 64;
const FEWEST_DEALS = 8;
const MOST_HANDS = 6000;
const MOST_TOURNAMENTS = 48;

/**
 * The ranges that are still to be played, given those that are done. Their bounds follow from the
 * plan alone, so sums are added in the same groups whatever the pool and however often it stops.
 */
export function missingRanges(plan: Plan, done: readonly DealRange[]): Generator<DealRange> {
  const most = Math.ceil(
    (plan.game.tournament ? MOST_TOURNAMENTS : MOST_HANDS) / plan.trialsPerDeal,
  );
  const fewest = Math.ceil(FEWEST_DEALS / (plan.sessionLength ?? 1));
  const size = dealsPerSitting(plan) ?? clamp(Math.ceil(plan.deals / TARGET_BATCHES), fewest, most);
  return rangesBetween(done, plan.deals, size);
}

/** The deals up to `total` that are not done, cut at each multiple of `size`. */
export function* rangesBetween(
  done: readonly DealRange[],
  total: number,
  size: number,
): Generator<DealRange> {
  const inOrder = done.toSorted((one, other) => one.firstDeal - other.firstDeal);
  let next = 0;
  for (const { firstDeal, deals } of [...inOrder, { firstDeal: total, deals: 0 }]) {
    while (next < firstDeal) {
      const end = Math.min(firstDeal, (Math.floor(next / size) + 1) * size);
      yield { firstDeal: next, deals: end - next };
      next = end;
    }
    next = firstDeal + deals;
  }
}
