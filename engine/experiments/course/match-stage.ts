import type { MatchSpec } from '../../config/experiment.ts';
import type { Digest } from '../../math/digest.ts';
import { type DealRange, type Plan, planOf, type Subject } from '../plan/plan.ts';
import type { MatchResults, StopReason } from '../results/results.ts';
import { reasonToStop } from '../results/stop-rule.ts';
import { summarise } from '../results/summarise.ts';
import { type Batch, missingRanges } from '../tally/batch.ts';
import { Totals } from '../tally/totals.ts';
import type { HandAddress } from '../trials/trial.ts';
import type { Stage } from './stage.ts';

/** A stage that is played at one table. */
export class MatchStage implements Stage<MatchSpec> {
  readonly key: string;
  readonly activity: string;
  readonly experiment: MatchSpec;
  readonly plan: Plan;
  readonly totals = new Totals();
  #stopped: StopReason | undefined;

  constructor(key: string, activity: string, experiment: MatchSpec) {
    this.key = key;
    this.activity = activity;
    this.experiment = experiment;
    this.plan = planOf(experiment);
  }

  get subjects(): readonly Subject[] {
    return [...this.plan.players, ...this.plan.points];
  }

  get trials(): number {
    return this.plan.deals * this.plan.trialsPerDeal;
  }

  get digest(): Digest {
    return this.totals.digest;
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

  missingRanges(done = this.totals.done): Iterable<DealRange> {
    return missingRanges(this.plan, done);
  }

  storedHand({ tournament, hand }: HandAddress): string | undefined {
    const notable = Object.values(this.totals.notable).flat();
    return notable.find(
      (entry) => entry.tournament === tournament && entry.hand === hand && entry.phh !== undefined,
    )?.phh;
  }

  /**
   * The stop rule is checked after each batch in the order of the deals, so a run stops at the same
   * hand on any pool, and again when it is reopened.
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

  results(): MatchResults {
    const { hands, plannedHands, isDone: complete, stopped } = this;
    const progress = { hands, plannedHands, complete, ...(stopped && { stopped }) };
    return summarise(this.experiment, this.plan, this.totals, progress);
  }
}
