import { playBatch } from '../../../engine/experiments/tally/play-batch.ts';
import { phhSectionsOf } from '../../../engine/experiments/trials/trial-hands.ts';
import type { TrialSource } from '../../../engine/experiments/trials/trial.ts';
import type { BatchReply, BatchRequest, TaskContext } from './tasks.ts';

/** Tallies the range that was asked for, with its hands as PHH if those were too. */
export function batchReplyOf(
  source: TrialSource,
  { range, withPhh }: BatchRequest,
  { stillWorking }: TaskContext,
): BatchReply {
  const sections: string[] = [];
  const batch = playBatch(source, range, (trial) => {
    stillWorking();
    if (withPhh) sections.push(phhSectionsOf(trial));
  });
  return { batch, phh: sections.join('') };
}
