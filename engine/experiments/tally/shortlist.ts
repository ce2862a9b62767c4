import type { DealRange } from '../plan/plan.ts';
import { mergeNotable, type Sized } from './notable-hands.ts';

/**
 * The amounts of the notable hands that one worker has found in a stage. A hand that cannot enter
 * these lists cannot enter the run's, so it need not be written out.
 */
export class Shortlist {
  #lists: Record<string, Sized[]> = {};
  #nextDeal = 0;

  /** Only earlier deals can keep a hand out. */
  begin({ firstDeal, deals }: DealRange): void {
    if (firstDeal < this.#nextDeal) this.#lists = {};
    this.#nextDeal = firstDeal + deals;
  }

  /** The first of a batch's list, as far as they find a place. */
  admit<Entry extends Sized>(name: string, entries: readonly Entry[]): Entry[] {
    const amounts = entries.map(({ chips }) => ({ chips }));
    return entries.slice(0, mergeNotable(this.#lists, { [name]: amounts })[name]?.length ?? 0);
  }
}
