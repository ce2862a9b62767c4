import type { DealRange } from '../plan/plan.ts';
import { inTurn, type Trial, type TrialSource } from '../trials/trial.ts';
import { BatchTally } from './batch-tally.ts';
import type { Batch } from './batch.ts';
import type { Shortlist } from './shortlist.ts';

/** Plays a range of deals, each with all its rotations and points. `onTrial` sees every one. */
export function playBatch(
  match: TrialSource,
  { firstDeal, deals }: DealRange,
  onTrial?: (trial: Trial) => void,
  shortlist?: Shortlist,
): Batch {
  const { trialsPerDeal, rotations } = match.plan;
  const tally = new BatchTally(match.plan);
  const [first, end] = [firstDeal * trialsPerDeal, (firstDeal + deals) * trialsPerDeal];
  let trials: Trial[] = [];
  for (const trial of match.playAll?.(first, end) ?? inTurn(match, first, end)) {
    onTrial?.(trial);
    if (trials.push(trial) < rotations) continue;
    tally.addDeal(trials);
    trials = [];
  }
  return tally.toBatch({ firstDeal, deals }, shortlist);
}
