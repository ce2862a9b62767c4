import type { Digest } from '../../math/digest.ts';
import type { DealRange, Subject } from '../plan/plan.ts';
import type { Batch } from '../tally/batch.ts';
import type { HandAddress } from '../trials/trial.ts';

/** How far something has come, in hands or tournaments. */
export interface Extent {
  readonly hands: number;
  readonly plannedHands: number;
}

/** A part of a run that workers play in batches, with what has been played of it. */
export interface Stage<Spec = unknown> extends Extent {
  /** Marks its batches in the log. Two stages with one key must be the same experiment. */
  readonly key: string;
  /** What to tell the user that the run is doing. */
  readonly activity: string;
  /** All that a worker needs to play any batch of it. */
  readonly experiment: Spec;
  /** Whose sums a batch holds. */
  readonly subjects: readonly Subject[];
  /** How many numbered hands, or tournaments, it has. */
  readonly trials: number;
  readonly digest: Digest;
  readonly isDone: boolean;
  /** The batches still to play, besides those that are `done`: by default, those that it has. */
  missingRanges(done?: DealRange[]): Iterable<DealRange>;
  /** Takes batches in any order. Returns the batch as it should be logged. */
  add(batch: Batch): Batch;
  /** The PHH text of a hand, if the log keeps it as an example. */
  storedHand(address: HandAddress): string | undefined;
}
