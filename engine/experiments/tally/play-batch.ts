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
  const { trialsPerDeal } = match.plan;
  const tally = new BatchTally(match.plan);
  for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
    const trials: Trial[] = [];
    while (trials.length < trialsPerDeal) {
      const trial = match.play(deal * trialsPerDeal + trials.length);
      onTrial?.(trial);
      trials.push(trial);
    }
    tally.addDeal(trials);
  }
  return tally.toBatch({ firstDeal, deals });
}
