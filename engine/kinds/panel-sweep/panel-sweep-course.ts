import type { MatchSpec } from '../../config/experiment.ts';
import {
  commonResultsOf,
  extentAs,
  progressWith,
  type Course,
  type Progress,
} from '../../experiments/course/course.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import type { Extent } from '../../experiments/course/stage.ts';
import { asLeader, GauntletRound } from '../../experiments/panel/gauntlet-round.ts';
import { standingIn } from '../../experiments/panel/judge.ts';
import { PanelRound } from '../../experiments/panel/panel-round.ts';
import { ownValuesOf } from '../../experiments/plan/points.ts';
import type { Delta } from '../../experiments/results/results.ts';
import { comparisonsOf } from '../../experiments/results/summarise.ts';
import { STREAM } from '../../play/streams.ts';
import {
  leaderAmong,
  type PanelPoint,
  type PanelSweep,
  type PanelSweepResults,
} from './experiment.ts';

/** The points at each table, and then the leader's gauntlet on fresh deals. */
export class PanelSweepCourse implements Course<MatchSpec, PanelSweepResults> {
  readonly #sweep: PanelSweep;
  readonly #round: PanelRound;
  #gauntlet: GauntletRound | undefined;

  constructor(sweep: PanelSweep) {
    const { name, game, bot, panel } = sweep;
    this.#sweep = sweep;
    this.#round = new PanelRound({
      ...{ name, game, bot, tables: panel.tables, points: sweep },
      key: 'table',
      seedKeys: [STREAM.panelTables],
      activity: (table) => `Playing: ${table.name}`,
    });
  }

  get fixedStages(): readonly MatchStage[] {
    return this.#round.stages;
  }

  get tables(): readonly MatchStage[] {
    return [...this.#round.stages, ...(this.#gauntlet?.stages ?? [])];
  }

  get extent(): Extent {
    return extentAs(this.#sweep.game.hands, this.#round.stages);
  }

  get progress(): Progress {
    return progressWith(this.#round.stages, [this.#gauntlet?.stages]);
  }

  *stages(): Generator<MatchStage, undefined> {
    yield* this.#round.stages;
    const { game, panel, gauntlet, confirm } = this.#sweep;
    const points = this.#points();
    const leader = leaderAmong(points);
    const wasChosen = points.filter(({ verdict }) => verdict !== 'identical').length > 1;
    const fresh = gauntlet ?? (confirm && wasChosen ? { ...panel, hands: game.hands } : undefined);
    if (fresh === undefined || leader === undefined || !(leader.delta > 0)) return;
    const point = this.#round.stages[0].plan.points[points.indexOf(leader)];
    this.#gauntlet = GauntletRound.after(this.#sweep, fresh, asLeader(point));
    yield* this.#gauntlet.stages;
  }

  results(): PanelSweepResults {
    const { bot, panel } = this.#sweep;
    const points = this.#points();
    return {
      kind: 'panel_sweep',
      ...commonResultsOf(this.#sweep, this.#round.stages),
      bot: bot.name,
      panel: panel.name,
      ownValues: ownValuesOf(this.#sweep),
      points,
      leader: leaderAmong(points)?.key,
      ...(this.#gauntlet && { gauntlet: this.#gauntlet.findings() }),
    };
  }

  #points(): PanelPoint[] {
    const [{ plan }] = this.#round.stages;
    const comparisons = Math.max(1, comparisonsOf(plan));
    return plan.points.map(({ key, name, values }, at) => {
      const standing = standingIn(this.#round, at, comparisons);
      const { delta, deltaStdErr, deltaCi95 } = standing.pooled as Delta;
      return { key, name, values, delta, deltaStdErr, deltaCi95, ...standing };
    });
  }
}
