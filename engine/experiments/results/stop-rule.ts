import type { StopRule } from '../../config/experiment.ts';
import type { Interval } from '../../math/estimate.ts';
import { type Plan, playAlike } from '../plan/plan.ts';
import {
  type PlayerResult,
  type PointResult,
  rateOf,
  type MatchResults,
  type StopReason,
} from './results.ts';

/** Big pots are rare, and until several have been seen every interval is too narrow. */
const FEWEST_DEALS_TO_STOP = 500;
/** With fewer, a run would stop whenever its sessions happened to come out alike. */
const FEWEST_SESSIONS_TO_STOP = 30;

/** Whether a run with these results has done what its stop rule asks, and why. */
export function reasonToStop(
  rule: StopRule,
  plan: Plan,
  results: MatchResults,
): StopReason | undefined {
  const fewest = Math.max(
    FEWEST_SESSIONS_TO_STOP,
    FEWEST_DEALS_TO_STOP / (plan.sessionLength ?? 1),
  );
  if (results.deals < fewest || results.hands < rule.minHands) return undefined;
  const { intervals, isDecided } =
    results.kind === 'sweep'
      ? standingOfPoints(plan, results.points)
      : standingOfPlayers(results.players);
  const isPrecise = intervals.every(([low, high]) => (high - low) / 2 <= rule.precision);
  if (rule.precision > 0 && isPrecise) return 'precision';
  return rule.sequential && isDecided ? 'decided' : undefined;
}

interface Assessment {
  /** Unbounded where the one shown cannot be trusted yet. */
  readonly intervals: readonly Interval[];
  readonly isDecided: boolean;
}

const UNBOUNDED: Interval = [-Infinity, Infinity];

/** A point that has changed nothing so far is still open, unless it is the reference bot itself. */
function standingOfPoints(plan: Plan, points: readonly PointResult[]): Assessment {
  const open = points.filter((_, index) => !playAlike(plan.points[index], plan.reference));
  const verdicts = open.map(({ verdict }) => verdict);
  return {
    intervals: open.map((one) =>
      one.fewChanges || one.changedHands === 0 ? UNBOUNDED : one.deltaCi95,
    ),
    isDecided: verdicts.includes('better') || verdicts.every((verdict) => verdict === 'worse'),
  };
}

function standingOfPlayers(players: readonly PlayerResult[]): Assessment {
  return {
    intervals: players.map(({ fewDifferences, ci95 }) => (fewDifferences ? UNBOUNDED : ci95)),
    isDecided: rivalsOf(players).length === 0,
  };
}

export function leadingPlayer(players: readonly PlayerResult[]): PlayerResult {
  return players.reduce((best, player) => (rateOf(player) > rateOf(best) ? player : best));
}

/** The players not shown to trail the leader. Intervals that are apart show it, however they correlate. */
export function rivalsOf(players: readonly PlayerResult[]): PlayerResult[] {
  const leader = leadingPlayer(players);
  const isApart = ({ ci95, fewDifferences }: PlayerResult): boolean =>
    ci95[1] < leader.ci95[0] && !fewDifferences && !leader.fewDifferences;
  return players.filter((player) => player !== leader && !isApart(player));
}
