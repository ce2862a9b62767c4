import type { MatchSpec } from '../../../engine/config/experiment.ts';
import type { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import { type Plan, planOf } from '../../../engine/experiments/plan/plan.ts';
import type { MatchResults } from '../../../engine/experiments/results/results.ts';
import { summarise } from '../../../engine/experiments/results/summarise.ts';
import { Totals } from '../../../engine/experiments/tally/totals.ts';
import { needsConsent, playthroughOf } from '../../../engine/kinds/kinds.ts';
import type { FileExperiment } from '../../../engine/kinds/read-config.ts';
import { type Interval, intervalOf } from '../../../engine/math/estimate.ts';
import { derivedSeed, STREAM } from '../../../engine/play/streams.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { Executor } from '../workers/executor.ts';
import { PilotPace } from './pilot-pace.ts';

/** What a few seconds of play suggest about a whole run. */
export interface PilotEstimate {
  readonly hands: number;
  readonly plannedHands: number;
  /** On the whole pool, at the pace of the fastest and of the slowest batch. */
  readonly seconds: Interval;
  /**
   * The narrowest and the widest half-width of a 95% interval after the whole run: of the
   * deltas in a sweep, and of the win rates in a simulation. Absent if there was nothing to measure.
   */
  readonly margins?: Interval;
  /** Some point changed so few deals that its margin may be far off. */
  readonly hasFewChanges: boolean;
  /** Sentences about values that changed no decision. */
  readonly warnings: readonly string[];
}

export interface PilotOptions {
  readonly signal?: AbortSignal;
  /** Of play on each worker. */
  readonly seconds?: number;
}

const USUAL_SECONDS = 3;
const NORMAL_95 = 1.96;

/** Plays rounds of growing batches, on other deals than the run's so that it gives nothing away. */
export async function runPilot(
  experiment: FileExperiment,
  executor: Executor,
  { signal, seconds = USUAL_SECONDS }: PilotOptions = {},
): Promise<PilotEstimate> {
  if (needsConsent(experiment)) {
    throw new InputError("a pilot starts no bot's command; run a few hands instead");
  }
  const { trial, plannedHands, isWholeRun } = trialOf(experiment);
  const plan = planOf(trial);
  const totals = new Totals();
  const pace = new PilotPace(seconds);
  while (!pace.isSpent && totals.deals < plan.deals) {
    const deals = pace.nextDeals;
    const replies = await Promise.all(
      Array.from({ length: executor.size }, (_, worker) => {
        const range = { firstDeal: totals.deals + worker * deals, deals };
        return executor.run('timeBatch', { experiment: trial, range }, signal);
      }),
    );
    for (const { batch } of replies) Array.from(totals.add(batch));
    pace.add({ deals, seconds: replies.map((reply) => reply.seconds) });
  }

  const hands = totals.deals * plan.seatedTrialsPerDeal;
  const time = spanOf(pace.secondsPerDeal, plan.deals / executor.size);
  const extent = { hands, plannedHands, seconds: time };
  // The first of many stages says nothing about the intervals that the run will end with.
  if (!isWholeRun) return { ...extent, hasFewChanges: false, warnings: [] };
  const results = summarise(trial, plan, totals, { hands, plannedHands, complete: true });
  const errors = errorsOf(results).filter(Number.isFinite);
  const shrinkage = Math.sqrt(hands / plannedHands);
  return {
    ...extent,
    margins:
      errors.length > 0 && !(plan.sessionLength && plan.deals < 2)
        ? spanOf(errors, quantileFor(plan) * shrinkage)
        : undefined,
    hasFewChanges: results.kind === 'sweep' && results.points.some(({ fewChanges }) => fewChanges),
    warnings: results.warnings,
  };
}

/** A run in sessions may have only a few observations. */
function quantileFor({ sessionLength, deals }: Plan): number {
  if (sessionLength === undefined) return NORMAL_95;
  return intervalOf({ mean: 0, stdErr: 1, observations: deals, degreesOfFreedom: deals - 1 })[1];
}

/** The run's first stage, on fresh deals, as if it took all the hands. */
function trialOf(experiment: FileExperiment): {
  trial: MatchSpec;
  plannedHands: number;
  isWholeRun: boolean;
} {
  const playthrough = playthroughOf(experiment);
  const first = playthrough.current as MatchStage;
  const { plannedHands } = playthrough.course.progress;
  const seed = derivedSeed(experiment.game.seed, STREAM.pilot);
  const game = { ...first.experiment.game, seed, hands: plannedHands };
  const isWholeRun = first.plannedHands === plannedHands;
  return { trial: { ...first.experiment, game }, plannedHands, isWholeRun };
}

function errorsOf(results: MatchResults): number[] {
  if (results.kind !== 'sweep') return results.players.map(({ stdErr }) => stdErr);
  return results.points
    .filter(({ verdict, deltaStdErr }) => verdict !== 'identical' && deltaStdErr > 0)
    .map(({ deltaStdErr }) => deltaStdErr);
}

function spanOf(values: readonly number[], scale: number): Interval {
  return [Math.min(...values) * scale, Math.max(...values) * scale];
}
