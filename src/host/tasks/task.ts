import type { DealRange } from '../../../engine/experiments/plan/plan.ts';
import type { PlayedBatch } from '../../../engine/experiments/trials/stage-player.ts';
import type { StageSpec } from '../../../engine/kinds/kinds.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import type { Permit } from '../served/permit.ts';

export interface TaskContext {
  readonly registry: StrategyRegistry;
  /** A long task calls this often, or its worker is taken to have hung. */
  readonly stillWorking: () => void;
}

/** For a task that is done in the caller's own thread, where nothing watches for a hang. */
export const inThisThread = (registry: StrategyRegistry): TaskContext => ({
  registry,
  stillWorking: () => {},
});

/** A request whose bots may be served. */
export interface Permitted {
  readonly permit?: Permit;
}

export interface BatchRequest<Spec = StageSpec> extends Permitted {
  readonly experiment: Spec;
  readonly range: DealRange;
  readonly withPhh: boolean;
}

export interface BatchReply extends PlayedBatch {
  /** Why the run must stop, once the batch is logged. */
  readonly failure?: string;
}
