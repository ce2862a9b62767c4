import type { Batch, DealRange } from '../../../engine/experiments/tally/batch.ts';
import type { Experiment } from '../../../engine/config/experiment.ts';
import {
  type ExplainedHand,
  explainHand,
} from '../../../engine/experiments/trials/explain-hand.ts';
import { RecordedMatch } from '../../../engine/experiments/external/recorded-match.ts';
import type { Recording } from '../../../engine/experiments/external/recording.ts';
import { Match } from '../../../engine/experiments/trials/match.ts';
import { playBatch } from '../../../engine/experiments/tally/play-batch.ts';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { batchReplyOf } from './batch-reply.ts';
import { EQUITY_TASKS } from './equity-tasks.ts';
import { EXPLOIT_TASKS } from './exploit-tasks.ts';
import { EXTERNAL_TASKS } from '../external/external-tasks.ts';
import { GRID_TASKS } from './grid-tasks.ts';
import { HAND_TASKS } from './hand-tasks.ts';

export interface TaskContext {
  readonly registry: StrategyRegistry;
  /** A long task calls this often, or its worker is taken to have hung. */
  readonly stillWorking: () => void;
}

export interface BatchRequest {
  readonly experiment: Experiment;
  readonly range: DealRange;
  readonly withPhh: boolean;
}

export interface BatchReply {
  readonly batch: Batch;
  readonly phh: string;
  /** Why the run must stop, once the batch is logged. */
  readonly failure?: string;
}

/** Everything that a worker can be asked to do. Requests and replies are plain data. */
export const TASKS = {
  ...GRID_TASKS,
  ...EQUITY_TASKS,
  ...EXPLOIT_TASKS,
  ...HAND_TASKS,
  ...EXTERNAL_TASKS,

  /** Answers once the worker has loaded its plug-ins. */
  ping: (token: string): string => token,

  playBatch(request: BatchRequest, context: TaskContext): BatchReply {
    return batchReplyOf(matchFor(request.experiment, context), request, context);
  },

  /** Timed in the worker, so that waiting for one does not count. */
  timeBatch(
    request: { experiment: Experiment; range: DealRange },
    context: TaskContext,
  ): { batch: Batch; seconds: number } {
    const match = matchFor(request.experiment, context);
    const start = performance.now();
    const batch = playBatch(match, request.range, context.stillWorking);
    return { batch, seconds: (performance.now() - start) / 1000 };
  },

  explainHand(
    request: { experiment: Experiment; subject?: string; recording?: Recording } & HandAddress,
    context: TaskContext,
  ): ExplainedHand {
    const { experiment, recording, subject } = request;
    const source = recording
      ? new RecordedMatch(experiment, context.registry, recording)
      : matchFor(experiment, context);
    return explainHand(source, request, subject);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskRequest<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskReply<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** Reading the clock at every decision would slow the simplest bots. */
const DECISIONS_BETWEEN_SIGNS = 16;

let latest: (TaskContext & { json: string; match: Match }) | undefined;

/**
 * Batches of one run come in a row, so its bots are built once for each worker. They give signs of
 * life as they decide, because one deep tournament with many points can take many minutes.
 */
function matchFor(experiment: Experiment, { registry, stillWorking }: TaskContext): Match {
  const json = JSON.stringify(experiment);
  if (
    latest?.json !== json ||
    latest.registry !== registry ||
    latest.stillWorking !== stillWorking
  ) {
    let decisions = 0;
    const match = new Match(experiment, registry, () => {
      if (++decisions % DECISIONS_BETWEEN_SIGNS === 0) stillWorking();
    });
    latest = { json, registry, stillWorking, match };
  }
  return latest.match;
}
