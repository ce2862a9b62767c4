import { combineDigests, type Digest, EMPTY_DIGEST } from '../../math/digest.ts';
import type { DealRange } from '../plan/plan.ts';
import type { Batch } from './batch.ts';

/** Puts batches that come in any order, or twice, into the order of their deals. */
export class BatchOrder {
  /** The deals passed on so far: always the first so many. */
  deals = 0;
  digest: Digest = EMPTY_DIGEST;
  readonly #waiting = new Map<number, Batch>();

  /** Passed on or waiting. */
  get done(): DealRange[] {
    return [{ firstDeal: 0, deals: this.deals }, ...this.#waiting.values()];
  }

  /** Yields, one at a time, each batch whose turn has now come. */
  *admit(batch: Batch): Generator<Batch> {
    if (batch.firstDeal >= this.deals) this.#waiting.set(batch.firstDeal, batch);
    for (let next = this.#waiting.get(this.deals); next; next = this.#waiting.get(this.deals)) {
      this.#waiting.delete(this.deals);
      this.deals += next.deals;
      this.digest = combineDigests(this.digest, next.digest);
      yield next;
    }
  }
}
