import { combineDigests, type Digest, EMPTY_DIGEST } from '../../math/digest.ts';
import { type Moments, noMoments } from '../../math/moments.ts';
import type { Batch, DealRange } from './batch.ts';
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
export class Totals {
  /** The deals merged so far: always the first so many. */
  deals = 0;
  digest: Digest = EMPTY_DIGEST;
  readonly sums: SumsBySubject = {};
  readonly notable: NotableHands = {};
  firstFaults: Readonly<Record<string, string>> = {};
  readonly #waiting = new Map<number, Batch>();
  #checkpoints: Checkpoint[] = [];
  #batches = 0;
  #batchesPerCheckpoint = 1;

  /** Evenly spaced, and ending with the present. */
  get checkpoints(): readonly Checkpoint[] {
    const isCurrent = this.#batches % this.#batchesPerCheckpoint === 0;
    return isCurrent ? this.#checkpoints : [...this.#checkpoints, this.#checkpoint()];
  }

  /** Merged or waiting. */
  get done(): DealRange[] {
    return [{ firstDeal: 0, deals: this.deals }, ...this.#waiting.values()];
  }

  /** Merges one batch at each step, and yields it with only the notable hands that still matter. */
  *add(batch: Batch): Generator<Batch> {
    if (batch.firstDeal >= this.deals) this.#waiting.set(batch.firstDeal, batch);
    for (let next = this.#waiting.get(this.deals); next; next = this.#waiting.get(this.deals)) {
      this.#waiting.delete(this.deals);
      yield this.#merge(next);
    }
  }

  #merge(batch: Batch): Batch {
    this.deals += batch.deals;
    this.digest = combineDigests(this.digest, batch.digest);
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
