import type { MatchSpec, Panel, Sweep } from '../../config/experiment.ts';
import { progressWith, type Course, type Progress } from '../../experiments/course/course.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import type { Extent } from '../../experiments/course/stage.ts';
import {
  asLeader,
  GauntletRound,
  type GauntletFindings,
} from '../../experiments/panel/gauntlet-round.ts';
import { leadingPoint } from '../../experiments/results/point-result.ts';
import type { SweepResults } from '../../experiments/results/results.ts';
import { ConfirmationStage } from './confirmation.ts';

/** `gauntlet` is present once the leader has begun one. */
export type SweepRunResults = SweepResults & { readonly gauntlet?: GauntletFindings };

/** The points; then the leading one again on fresh deals, and at the tables of a panel. */
export class SweepCourse implements Course<MatchSpec, SweepRunResults> {
  readonly #sweep: Sweep;
  readonly #panel: Panel | undefined;
  readonly #main: MatchStage;
  #confirming: ConfirmationStage | undefined;
  #gauntlet: GauntletRound | undefined;

  constructor({ gauntlet, ...sweep }: Sweep) {
    this.#sweep = sweep;
    this.#panel = gauntlet;
    this.#main = new MatchStage('main', 'Playing', sweep);
  }

  get tables(): readonly MatchStage[] {
    return [this.#main, ...(this.#gauntlet?.stages ?? [])];
  }

  get extent(): Extent {
    return this.#main;
  }

  get progress(): Progress {
    return progressWith(
      [this.#main],
      [this.#confirming && [this.#confirming], this.#gauntlet?.stages],
    );
  }

  *stages(): Generator<MatchStage, undefined> {
    yield this.#main;
    const results = this.results();
    this.#confirming = ConfirmationStage.after(this.#sweep, results);
    if (this.#confirming) yield this.#confirming;

    const leader = leadingPoint(results.points);
    if (this.#panel === undefined || !(leader.delta > 0)) return;
    const point = this.#main.plan.points[results.points.indexOf(leader)];
    this.#gauntlet = GauntletRound.after(this.#sweep, this.#panel, asLeader(point));
    yield* this.#gauntlet.stages;
  }

  results(): SweepRunResults {
    return {
      ...(this.#main.results() as SweepResults),
      ...(this.#confirming && { confirmation: this.#confirming.confirmation() }),
      ...(this.#gauntlet && { gauntlet: this.#gauntlet.findings() }),
    };
  }
}
