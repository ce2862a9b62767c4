import type { DealRange } from '../plan/plan.ts';
import type { Trial, TrialSource } from '../trials/trial.ts';
import { BatchTally } from './batch-tally.ts';
import type { Batch } from './batch.ts';

/** Plays a range of deals, each with all its rotations and points. `onTrial` sees every one. */
export function playBatch(
  match: TrialSource,
  { firstDeal, deals }: DealRange,
  onTrial?: (trial: Trial) => void,
): Batch {
  const { trialsPerDeal, rotations } = match.plan;
  const tally = new BatchTally(match.plan);
  const end = (firstDeal + deals) * trialsPerDeal;
  for (let first = firstDeal * trialsPerDeal; first < end; first += rotations) {
    const trials: Trial[] = [];
    while (trials.length < rotations) {
      const trial = match.play(first + trials.length);
      onTrial?.(trial);
      trials.push(trial);
    }
    tally.addDeal(trials);
  }
  return tally.toBatch({ firstDeal, deals });
}
