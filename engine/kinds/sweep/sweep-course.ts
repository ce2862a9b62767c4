import type { MatchSpec, Sweep } from '../../config/experiment.ts';
import { type Course, type Progress, progressOf } from '../../experiments/course/course.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import type { Extent } from '../../experiments/course/stage.ts';
import type { SweepResults } from '../../experiments/results/results.ts';
import { ConfirmationStage } from './confirmation.ts';

/** The points, and then the leading one again on fresh deals. */
export class SweepCourse implements Course<MatchSpec, SweepResults> {
  readonly #sweep: Sweep;
  readonly #main: MatchStage;
  #confirming: ConfirmationStage | undefined;

  constructor(sweep: Sweep) {
    this.#sweep = sweep;
    this.#main = new MatchStage('main', 'Playing', sweep);
  }

  get tables(): readonly MatchStage[] {
    return [this.#main];
  }

  get extent(): Extent {
    return this.#main;
  }

  get progress(): Progress {
    if (this.#confirming === undefined || this.#confirming.isDone) return progressOf([this.#main]);
    return { ...progressOf([this.#confirming]), isFollowUp: true };
  }

  *stages(): Generator<MatchStage, undefined> {
    yield this.#main;
    this.#confirming = ConfirmationStage.after(this.#sweep, this.results());
    if (this.#confirming) yield this.#confirming;
  }

  results(): SweepResults {
    const results = this.#main.results() as SweepResults;
    return {
      ...results,
      ...(this.#confirming && { confirmation: this.#confirming.confirmation() }),
    };
  }
}
