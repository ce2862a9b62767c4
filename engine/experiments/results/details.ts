import { replayPhh } from '../../formats/phh/read.ts';
import { estimateMean, estimateSparseMean, intervalOf } from '../../math/estimate.ts';
import { type Moments, noMoments } from '../../math/moments.ts';
import { lacksSmallBlind } from '../../table/hand-setup.ts';
import { causePrefix, type Split } from '../tally/causes.ts';
import { causeList, lossesList, winsList } from '../tally/notable-hands.ts';
import type { Plan, Subject } from '../plan/plan.ts';
import { dealScale } from './player-result.ts';
import { deltaOf } from './point-result.ts';
import type { BehaviourDiff, DiffRow, HandReference, WinningsCurve } from './results.ts';
import { namesAfter, SUM_PREFIX } from '../tally/sums.ts';
import type { Totals } from '../tally/totals.ts';

/** What is looked at for one player or point at a time. */
export interface SubjectDetails {
  readonly curve: WinningsCurve;
  /** Empty for a point that stands in for the unchanged bot: see its `diff`. */
  readonly biggestWins: readonly HandReference[];
  readonly biggestLosses: readonly HandReference[];
  /** Has rows only for a point of a `vs_baseline` sweep. */
  readonly diff: BehaviourDiff;
}

export function detailsOf(plan: Plan, subject: Subject, totals: Totals): SubjectDetails {
  const rowsBy = (split: Split): DiffRow[] => diffRows(plan, subject, totals, split);
  return {
    curve: curveOf(plan, subject, totals),
    biggestWins: handsIn(winsList(subject.key), plan, totals),
    biggestLosses: handsIn(lossesList(subject.key), plan, totals),
    diff: { rule: rowsBy('rule'), street: rowsBy('street'), position: rowsBy('position') },
  };
}

function curveOf(plan: Plan, subject: Subject, totals: Totals): WinningsCurve {
  const { key, name } = subject;
  const steps = totals.checkpoints.map(({ deals, won }) => {
    const hands = deals * plan.seatedTrialsPerDeal;
    const total = estimateMean(won[key] ?? noMoments(), (dealScale(plan, subject) * hands) / 100);
    return { hands, won: total.mean, ci95: intervalOf(total) };
  });
  return { key, name, steps: [{ hands: 0, won: 0, ci95: [0, 0] }, ...steps] };
}

function diffRows(plan: Plan, point: Subject, totals: Totals, split: Split): DiffRow[] {
  const sums = totals.sums[point.key] ?? {};
  const prefix = causePrefix(split);
  const rows = namesAfter(sums, SUM_PREFIX.cause + prefix).map((cause) => {
    const [, total, squares, cubes, fourthPowers, changedHands] =
      sums[SUM_PREFIX.cause + prefix + cause];
    // Deals without this cause were not logged; they count as zeros.
    const moments: Moments = [totals.deals, total, squares, cubes, fourthPowers];
    return {
      cause,
      ...deltaOf(estimateSparseMean(moments, dealScale(plan, point))),
      changedHands,
      examples: handsIn(causeList(point.key, prefix + cause), plan, totals),
    };
  });
  return rows.sort((one, other) => Math.abs(other.delta) - Math.abs(one.delta));
}

function handsIn(list: string, { game }: Plan, { notable }: Totals): HandReference[] {
  return (notable[list] ?? []).map(({ tournament, hand, position, players, chips, phh }) => ({
    ...(tournament && { tournament, players }),
    ...(game.tournament?.hasDeadButton &&
      phh &&
      hasDeadSmallBlind(phh) && { deadSmallBlind: true }),
    hand,
    position,
    bigBlinds: chips / game.bigBlind,
  }));
}

function hasDeadSmallBlind(phh: string): boolean {
  const [{ record }] = replayPhh(phh, 'a notable hand');
  return record !== undefined && lacksSmallBlind(record.setup);
}
