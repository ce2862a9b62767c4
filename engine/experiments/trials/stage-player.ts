import type { DealRange } from '../plan/plan.ts';
import type { Batch } from '../tally/batch.ts';
import { playBatch } from '../tally/play-batch.ts';
import { Shortlist } from '../tally/shortlist.ts';
import { type ExplainedHand, explainHand } from './explain-hand.ts';
import { phhSectionsOf } from './trial-hands.ts';
import type { HandAddress, TrialSource } from './trial.ts';

export interface PlayedBatch {
  readonly batch: Batch;
  /** Its hands as `.phhs` text, if that was asked for. */
  readonly phh: string;
}

export interface BatchWishes {
  readonly withPhh?: boolean;
  /** Called at least once for each hand or tournament. */
  readonly onTrial?: () => void;
}

/** A stage with its bots built, in a worker. */
export interface StagePlayer {
  play(range: DealRange, wishes?: BatchWishes): PlayedBatch;
  /** Plays one hand again; with a point's key, as that point played it. */
  explain(address: HandAddress, subjectKey?: string): ExplainedHand;
}

export function matchPlayerOf(source: TrialSource): StagePlayer {
  const shortlist = new Shortlist();
  return {
    play(range, { withPhh, onTrial } = {}) {
      const sections: string[] = [];
      const batch = playBatch(
        source,
        range,
        (trial) => {
          onTrial?.();
          if (withPhh) sections.push(phhSectionsOf(trial, source.plan));
        },
        shortlist,
      );
      return { batch, phh: sections.join('') };
    },
    explain: (address, subjectKey) => explainHand(source, address, subjectKey),
  };
}
