import { EMPTY_DIGEST } from '../../math/digest.ts';
import type { Batch } from '../tally/batch.ts';
import type { Subject } from '../plan/plan.ts';
import { addSums, SUM_PREFIX, type SumsBySubject } from '../tally/sums.ts';
import type { Fault } from './recording.ts';

/** `failed_exit`: a process ended with an error after its last decision. `stop`: it stopped the run. */
export type Incident = Fault | 'rule_difference' | 'failed_exit' | 'stop';

/** What went wrong with the external bots of one batch, in the hands of every point. */
export class Incidents {
  readonly #sums: SumsBySubject = {};
  readonly #firstFaults: Record<string, string> = {};

  /** `cause` is one line, to follow "it". */
  add({ key }: Subject, incident: Incident, cause?: string): void {
    addSums(this.#sums, { [key]: { [SUM_PREFIX.fault + incident]: [1] } });
    if (cause !== undefined) this.#firstFaults[key] ??= cause;
  }

  addTo(batch: Batch): Batch {
    addSums(batch.sums, this.#sums);
    return { ...batch, firstFaults: this.#firstFaults };
  }

  /** A batch of no deals, so that the log keeps the incidents of one that was given up. */
  alone(firstDeal: number): Batch {
    return this.addTo({ firstDeal, deals: 0, digest: EMPTY_DIGEST, sums: {}, notable: {} });
  }
}
