import type { Learnt, TrainingState } from '../../../engine/training/merge.ts';
import type { TrainingPlan } from '../../../engine/training/plan.ts';
import { blueprintOf, startingState, trainLane } from '../../../engine/training/trainer.ts';
import type { TaskContext } from '../tasks/task.ts';
import { handOver } from '../workers/hand-over.ts';

export interface LaneRequest {
  readonly plan: TrainingPlan;
  readonly from: Pick<TrainingState, 'centres' | 'regrets'>;
  readonly round: number;
  readonly lane: number;
}

export const TRAINING_TASKS = {
  startTraining: (plan: TrainingPlan, { stillWorking }: TaskContext): TrainingState =>
    startingState(plan, stillWorking),

  trainLane({ plan, from, round, lane }: LaneRequest, { stillWorking }: TaskContext): Learnt {
    const learnt = trainLane(plan, from, round, lane, stillWorking);
    return handOver(learnt, [learnt.regrets, learnt.averages]);
  },

  blueprint: ({ plan, state }: { plan: TrainingPlan; state: TrainingState }): Uint8Array =>
    blueprintOf(plan, state),
};
