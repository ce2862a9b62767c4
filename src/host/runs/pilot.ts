import { type Experiment, isSearch } from '../../../engine/config/experiment.ts';
import { hasExternalBots } from '../../../engine/config/read/external-limits.ts';
import { Course } from '../../../engine/experiments/course/course.ts';
import { planOf } from '../../../engine/experiments/plan/plan.ts';
import type { Results } from '../../../engine/experiments/results/results.ts';
import { derivedSeed, STREAM } from '../../../engine/play/streams.ts';
import { summarise } from '../../../engine/experiments/results/summarise.ts';
import { Totals } from '../../../engine/experiments/tally/totals.ts';
import type { Interval } from '../../../engine/math/estimate.ts';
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
  experiment: Experiment,
  executor: Executor,
  { signal, seconds = USUAL_SECONDS }: PilotOptions = {},
): Promise<PilotEstimate> {
  if (hasExternalBots(experiment)) {
    throw new InputError("a pilot starts no external bot's command; run a few hands instead");
  }
  const { trial, plannedHands } = trialOf(experiment);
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
  // A search's first step says nothing about the bot that it will end with.
  if (isSearch(experiment)) return { ...extent, hasFewChanges: false, warnings: [] };
  const results = summarise(trial, plan, totals, { hands, plannedHands, complete: true });
  const errors = errorsOf(results).filter(Number.isFinite);
  const shrinkage = Math.sqrt(hands / plannedHands);
  return {
    ...extent,
    margins: errors.length > 0 ? spanOf(errors, NORMAL_95 * shrinkage) : undefined,
    hasFewChanges: results.kind === 'sweep' && results.points.some(({ fewChanges }) => fewChanges),
    warnings: results.warnings,
  };
}

/** The run's first stage, on fresh deals, as if it took all the hands. */
function trialOf(experiment: Experiment): { trial: Experiment; plannedHands: number } {
  const course = new Course(experiment);
  const first = (course.current ?? course.main).experiment;
  const { plannedHands } = course.progress;
  const seed = derivedSeed(experiment.game.seed, STREAM.pilot);
  const game = { ...first.game, seed, hands: plannedHands };
  return { trial: { ...first, game }, plannedHands };
}

function errorsOf(results: Results): number[] {
  if (results.kind !== 'sweep') return results.players.map(({ stdErr }) => stdErr);
  return results.points
    .filter(({ verdict, deltaStdErr }) => verdict !== 'identical' && deltaStdErr > 0)
    .map(({ deltaStdErr }) => deltaStdErr);
}

function spanOf(values: readonly number[], scale: number): Interval {
  return [Math.min(...values) * scale, Math.max(...values) * scale];
}
