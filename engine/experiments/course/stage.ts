import type { Experiment } from '../../config/experiment.ts';
import type { Batch } from '../tally/batch.ts';
import { type Plan, planOf } from '../plan/plan.ts';
import type { Results, StopReason } from '../results/results.ts';
import { reasonToStop } from '../results/stop-rule.ts';
import { summarise } from '../results/summarise.ts';
import { Totals } from '../tally/totals.ts';

/** One experiment within a run, with what has been played of it. */
export class Stage {
  /** Marks its batches in the log. Two stages with one key must be the same experiment. */
  readonly key: string;
  /** What to tell the user that the run is doing. */
  readonly activity: string;
  readonly experiment: Experiment;
  readonly plan: Plan;
  readonly totals = new Totals();
  #stopped: StopReason | undefined;

  constructor(key: string, activity: string, experiment: Experiment) {
    this.key = key;
    this.activity = activity;
    this.experiment = experiment;
    this.plan = planOf(experiment);
  }

  get isDone(): boolean {
    return this.#stopped !== undefined || this.totals.deals >= this.plan.deals;
  }

  get stopped(): StopReason | undefined {
    return this.#stopped;
  }

  get hands(): number {
    return this.totals.deals * this.plan.seatedTrialsPerDeal;
  }

  get plannedHands(): number {
    return this.#stopped ? this.hands : this.plan.deals * this.plan.seatedTrialsPerDeal;
  }

  /**
   * Returns the batch as it should be logged. The stop rule is checked after each batch in the
   * order of the deals, so a run stops at the same hand on any pool, and again when it is reopened.
   */
  add(batch: Batch): Batch {
    let logged = batch;
    if (this.isDone) return logged;
    for (const merged of this.totals.add(batch)) {
      if (merged.firstDeal === batch.firstDeal) logged = merged;
      const { stop } = this.experiment;
      if (stop !== undefined && !this.isDone)
        this.#stopped = reasonToStop(stop, this.plan, this.results());
      if (this.isDone) break;
    }
    return logged;
  }

  results(): Results {
    const { hands, plannedHands, isDone: complete, stopped } = this;
    const progress = { hands, plannedHands, complete, ...(stopped && { stopped }) };
    return summarise(this.experiment, this.plan, this.totals, progress);
  }
}
