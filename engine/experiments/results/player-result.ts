import {
  type Estimate,
  estimateMean,
  estimateRatio,
  estimateShare,
  estimateSparseMean,
  type Interval,
  intervalOf,
  sequentialIntervalOf,
} from '../../math/estimate.ts';
import { noMoments, noRatioMoments } from '../../math/moments.ts';
import { STYLE_STATS, type StyleStat } from '../../stats/play-style.ts';
import { NO_STRATEGY_RULE } from '../../strategy/strategy-bot.ts';
import { positionName } from '../../table/hand-setup.ts';
import { BUY_IN, type Plan, playAlike, type Subject } from '../plan/plan.ts';
import { namesAfter, SUM, SUM_PREFIX, type Sums, sumsNamed } from '../tally/sums.ts';
import type { Finishes, PlayerResult, WinRate } from './results.ts';
import { sessionCurveOf } from './session-curve.ts';

/**
 * A bluff wins a little many times and loses a lot once, so a short streak of differences can look
 * certain and be wrong. No verdict is given on fewer deals that ended differently than this.
 */
export const FEWEST_MOVED_DEALS = 30;

/** Below this share of uneven deals, a win rate is a sparse difference like a delta. */
const SPARSE_SHARE = 0.1;

/** With fewer degrees of freedom than this, a variance rests on a handful of deals. */
export const FEWEST_DEGREES = 30;

/** A run has far fewer sessions than it would have deals. */
const TIGHTEST_AT_SESSIONS = 60;

/** Turns a trial's winnings into a rate: big blinds per 100 hands, or buy-ins per 100 entries. */
const handScale = ({ game }: Plan): number => 100 / (game.tournament ? BUY_IN : game.bigBlind);

/** Turns what a subject wins in a deal into a rate for one seat. */
export function dealScale(plan: Plan, subject: Subject): number {
  return handScale(plan) / (plan.seatedTrialsPerDeal * subject.seats);
}

/** The kind of interval that the plan's stop rule calls for. */
export function intervalUnder(plan: Plan, estimate: Estimate, errorRate?: number): Interval {
  if (!plan.isSequential) return intervalOf(estimate, errorRate);
  return sequentialIntervalOf(estimate, errorRate, plan.sessionLength && TIGHTEST_AT_SESSIONS);
}

export function playerResult(plan: Plan, subject: Subject, sums: Sums): PlayerResult {
  const scale = dealScale(plan, subject);
  const wonMoments = sumsNamed(sums, SUM.won, noMoments());
  const [deals] = wonMoments;
  const { sessionLength } = plan;
  const byHand = sessionLength ? sumsNamed(sums, SUM.wonByHand, noMoments()) : wonMoments;
  const [unevenDeals] = sumsNamed(sums, SUM.unevenDeals, [0]);
  const isSparse = unevenDeals < SPARSE_SHARE * byHand[0];
  const won = (isSparse ? estimateSparseMean : estimateMean)(wonMoments, scale);
  const rawWon = estimateMean(sumsNamed(sums, SUM.rawWon, noMoments()), scale);
  const rawByHand = estimateMean(sumsNamed(sums, SUM.rawByHand, noMoments()), handScale(plan));
  const rawError = deals < 2 ? Infinity : rawByHand.stdErr;
  const [decisions, clamped] = sumsNamed(sums, SUM.decisions, [0, 0]);
  const rules = namesAfter(sums, SUM_PREFIX.rule)
    .map((rule) => ({ rule, count: sums[SUM_PREFIX.rule + rule][0] }))
    .sort((one, other) => other.count - one.count);
  return {
    key: subject.key,
    name: subject.name,
    seats: subject.seats,
    ...winRateOf(plan, won),
    ci95: intervalUnder(plan, won),
    ...(plan.game.tournament && finishesOf(plan, won, sums)),
    // The mean comes from whole chips, so that a result of exactly zero stays exact.
    raw: winRateOf(
      plan,
      sessionLength ? rawWon : { ...rawByHand, mean: rawWon.mean, stdErr: rawError },
    ),
    fewDifferences:
      unevenDeals < FEWEST_MOVED_DEALS && !plan.circle.every((other) => playAlike(subject, other)),
    fewLargeDeals: won.stdErr > 0 && estimateSparseMean(byHand).degreesOfFreedom < FEWEST_DEGREES,
    varianceReduction: varianceRatio(rawError, won.stdErr),
    ...styleOf(sums),
    positions: positionsOf(plan, sums),
    ...(sessionLength && {
      sessionCurve: sessionCurveOf(sessionLength, [{ sums, scale, weight: 1 }]),
    }),
    decisions,
    clamped,
    undecided: rules.find(({ rule }) => rule === NO_STRATEGY_RULE)?.count ?? 0,
    rules,
  };
}

export function styleOf(sums: Sums): Pick<PlayerResult, 'stats' | 'statsCi95'> {
  const stats = {} as Record<StyleStat, number | null>;
  const statsCi95 = {} as Record<StyleStat, Interval | null>;
  for (const stat of STYLE_STATS) {
    ({ share: stats[stat], ci95: statsCi95[stat] } = shareNamed(sums, SUM_PREFIX.style + stat));
  }
  return { stats, statsCi95 };
}

function shareNamed(sums: Sums, name: string): { share: number | null; ci95: Interval | null } {
  return estimateShare(sumsNamed(sums, name, noRatioMoments()));
}

function finishesOf(plan: Plan, roi: Estimate, sums: Sums): Finishes {
  const { stacks } = plan.game;
  const shareAt = (percent: number): number => (1 + percent / 100) / stacks.length;
  const [low, high] = intervalUnder(plan, roi);
  const places = stacks.map((_, above) => above + 1);
  return {
    prizeShare: shareAt(roi.mean),
    prizeShareCi95: [shareAt(low), shareAt(high)],
    places: places.map((place) => ({ place, ...shareNamed(sums, SUM_PREFIX.place + place) })),
  };
}

function positionsOf(plan: Plan, sums: Sums): PlayerResult['positions'] {
  return plan.game.stacks.flatMap((_, position, { length: seats }) => {
    const moments = sumsNamed(sums, SUM_PREFIX.position + position, noRatioMoments());
    const rate = estimateRatio(moments, handScale(plan));
    return rate ? [{ position: positionName(position, seats), ...winRateOf(plan, rate) }] : [];
  });
}

/** Null where it is not a number: with too few deals, or no variance left. */
export function varianceRatio(plainError: number, error: number): number | null {
  const ratio = (plainError * plainError) / (error * error);
  return Number.isFinite(ratio) ? ratio : null;
}

function winRateOf({ game }: Plan, estimate: Estimate): WinRate {
  const { mean, stdErr } = estimate;
  return {
    ...(game.tournament ? { roi: mean } : { bbPer100: mean }),
    stdErr,
    ci95: intervalOf(estimate),
  };
}
