import { addLane } from '../../../engine/training/merge.ts';
import { iterationsAfter, type TrainingPlan } from '../../../engine/training/plan.ts';
import type { StageDesk } from '../runs/hosted-kind.ts';
import { inOrder } from '../runs/schedule.ts';
import type { Checkpoint } from './checkpoint.ts';

/**
 * Trains until `rounds` are behind the checkpoint, and yields after adding each lane to it. Lanes are
 * added in order, so the sums are the same bits on any number of workers.
 */
export async function* trainUpTo(
  rounds: number,
  plan: TrainingPlan,
  point: Checkpoint,
  { executor, signal }: Pick<StageDesk, 'executor' | 'signal'>,
): AsyncGenerator<void> {
  const { state } = point;
  // One buffer serves every round, and threads read it where it is.
  const Memory = executor.sharesMemory ? SharedArrayBuffer : ArrayBuffer;
  const frozen = new Float32Array(new Memory(state.regrets.byteLength));
  while (point.round < rounds) {
    const { round } = point;
    if (point.roundStart === undefined) {
      frozen.set(state.regrets);
      point.roundStart = frozen;
    }
    const from = { centres: state.centres, regrets: point.roundStart };
    const replies = inOrder(
      [...Array(plan.lanes).keys()].slice(point.lane),
      // Replies are large, so there is just one spare task to keep an early worker busy.
      () => executor.size + 1,
      (lane) => executor.run('trainLane', { plan, from, round, lane }, signal),
    );
    for await (const learnt of replies) {
      addLane(state, learnt);
      if (++point.lane === plan.lanes) {
        point.round++;
        point.lane = 0;
        point.roundStart = undefined;
      }
      yield;
    }
  }
}

export function iterationsAt(plan: TrainingPlan, { round, lane }: Checkpoint): number {
  const [before, after] = [iterationsAfter(plan, round), iterationsAfter(plan, round + 1)];
  return before + Math.floor(((after - before) * lane) / plan.lanes);
}
