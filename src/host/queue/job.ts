import * as z from 'zod/mini';
import { LIMITS } from '../../../engine/config/limits.ts';
import { accepts, expectationOf } from '../../../engine/config/toml/scalars.ts';
import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { Stage } from '../../../engine/experiments/course/stage.ts';
import type { DealRange } from '../../../engine/experiments/plan/plan.ts';
import type { StageSpec } from '../../../engine/kinds/kinds.ts';
import { emptyStageOf } from '../../../engine/kinds/stage-players.ts';
import { leavesOf } from '../../../engine/strategy/bot-spec.ts';
import { dataUsedBy } from '../../../engine/strategy/data-reference.ts';
import { externalOf } from '../../../engine/strategy/external-program.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { servedIn } from '../../../engine/strategy/served-spec.ts';
import type { BatchRequest } from '../tasks/task.ts';
import { EXPERIMENT } from './experiment-schema.ts';
import { IDENTITY, type Identity, whyRefused } from './identity.ts';
import { faultIn } from './shapes.ts';

/** One batch to play. It names code only by version and checksum. */
export interface BatchJob extends BatchRequest {
  readonly submitter: Identity;
}

/** A job that a worker has checked. */
export interface ReadJob {
  readonly request: BatchRequest;
  /** The pinned references of the data files that it plays. */
  readonly data: readonly string[];
}

export const dataOfStage = ({ subjects }: Stage): string[] =>
  dataUsedBy(subjects.map(({ bot }) => bot));

/** As much as a run's manifest may hold. */
const EXPERIMENT_MEGABYTES = 16;

const JOB = z.object({
  submitter: IDENTITY,
  experiment: z.custom<StageSpec>((value) => value instanceof Object),
  range: z.object({ firstDeal: z.int().check(z.gte(0)), deals: z.int().check(z.gte(1)) }),
  withPhh: z.boolean(),
});

/** Returns a function that gives the request in a job's data, or throws why it is refused. */
export function jobReader(
  worker: Identity,
  registry: StrategyRegistry,
): (data: unknown) => ReadJob {
  // The batches of a run come in a row, so its experiment is checked once.
  let latest: { json: string; stage: Stage; data: string[] } | undefined;
  return (data) => {
    const job = JOB.safeParse(data);
    if (!job.success) throw new Error(faultIn(job.error));
    const { submitter, experiment, range, withPhh } = job.data;
    const refusal = whyRefused(worker, submitter);
    if (refusal !== undefined) throw new Error(refusal);
    const json = JSON.stringify(experiment);
    if (json.length > EXPERIMENT_MEGABYTES * 2 ** 20) {
      throw new Error(`the experiment is larger than ${EXPERIMENT_MEGABYTES} MB`);
    }
    if (latest?.json !== json) {
      const stage = checkedStageOf(experiment, registry);
      latest = { json, stage, data: dataOfStage(stage) };
    }
    checkRange(range, latest.stage);
    return { request: { experiment, range, withPhh }, data: latest.data };
  };
}

function checkedStageOf(experiment: StageSpec, registry: StrategyRegistry): Stage {
  const { error } = EXPERIMENT.safeParse(experiment);
  if (error) throw new Error(`in the experiment, ${faultIn(error)}`);
  const stage = emptyStageOf(experiment);
  if (stage instanceof MatchStage && stage.plan.circle.length < experiment.game.stacks.length) {
    throw new Error('some seats have no player');
  }
  const { subjects } = stage;
  if (subjects.some(({ bot }) => externalOf(bot))) {
    throw new Error('it has an external bot, and a worker never runs commands');
  }
  if (subjects.some(({ bot }) => servedIn(bot).length > 0)) {
    throw new Error('it has a served bot, and a worker never runs commands');
  }
  const bots = subjects.map(({ bot }) => leavesOf(bot));
  if (bots.some((leaves) => leaves.length > LIMITS.strategies)) {
    throw new Error(`a bot has more than ${LIMITS.strategies} strategies`);
  }
  // The points of a sweep have nearly all their settings in common.
  const checked = new Set<string>();
  for (const { type, params } of new Set(bots.flat())) {
    for (const [name, declared] of Object.entries(registry.get(type).parameters)) {
      const value = params[name] ?? declared.default;
      const setting = `${type} ${name} ${typeof value} ${value}`;
      if (!checked.has(setting) && !accepts(declared, value)) {
        throw new Error(`"${name}" of ${type} must be ${expectationOf(declared)}`);
      }
      checked.add(setting);
    }
  }
  return stage;
}

function checkRange({ firstDeal, deals }: DealRange, stage: Stage): void {
  const [batch] = stage.missingRanges([{ firstDeal: 0, deals: firstDeal }]);
  if (batch === undefined || deals > batch.deals) {
    throw new Error(`deals ${firstDeal + 1} to ${firstDeal + deals} are not a batch of this run`);
  }
}
