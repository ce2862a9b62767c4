import { type Moments, noMoments } from '../../math/moments.ts';
import { BatchOrder } from './batch-order.ts';
import type { Batch } from './batch.ts';
import { mergeNotable, type NotableHands } from './notable-hands.ts';
import { addSums, SUM, type SumsBySubject, sumsNamed } from './sums.ts';

/** Each subject's winnings after some number of deals. */
export interface Checkpoint {
  readonly deals: number;
  readonly won: Readonly<Record<string, Moments>>;
}

const MOST_CHECKPOINTS = 128;

/**
 * The sum of a run's batches. Floating-point addition depends on order, so a batch that arrives
 * early waits until all before it are in.
 */
export class Totals extends BatchOrder {
  readonly sums: SumsBySubject = {};
  readonly notable: NotableHands = {};
  firstFaults: Readonly<Record<string, string>> = {};
  #checkpoints: Checkpoint[] = [];
  #batches = 0;
  #batchesPerCheckpoint = 1;

  /** Evenly spaced, and ending with the present. */
  get checkpoints(): readonly Checkpoint[] {
    const isCurrent = this.#batches % this.#batchesPerCheckpoint === 0;
    return isCurrent ? this.#checkpoints : [...this.#checkpoints, this.#checkpoint()];
  }

  /** Merges one batch at each step, and yields it with only the notable hands that still matter. */
  *add(batch: Batch): Generator<Batch> {
    for (const next of this.admit(batch)) yield this.#merge(next);
  }

  #merge(batch: Batch): Batch {
    addSums(this.sums, batch.sums);
    if (batch.firstFaults) this.firstFaults = { ...batch.firstFaults, ...this.firstFaults };
    if (++this.#batches % this.#batchesPerCheckpoint === 0) {
      this.#checkpoints.push(this.#checkpoint());
    }
    if (this.#checkpoints.length === MOST_CHECKPOINTS) {
      this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 1);
      this.#batchesPerCheckpoint *= 2;
    }
    return { ...batch, notable: mergeNotable(this.notable, batch.notable) };
  }

  #checkpoint(): Checkpoint {
    const won = Object.entries(this.sums).map(
      ([subject, sums]) => [subject, sumsNamed(sums, SUM.won, noMoments())] as const,
    );
    return { deals: this.deals, won: Object.fromEntries(won) };
  }
}
