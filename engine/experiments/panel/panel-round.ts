// A panel is several tables, each with its own opponents and game. A round plays the same bots at all
// of them, a stage for each and on deals of its own, so the tables' estimates are independent and can
// be pooled by weight. Gauntlets, sweeps over a panel and searches are all made of rounds.
import {
  asPlayer,
  opponentsIn,
  type Game,
  type MatchSpec,
  type PanelTable,
  type Sweep,
} from '../../config/experiment.ts';
import { gameAt } from '../../config/panel.ts';
import { claimDistinctName } from '../../config/read/distinct-name.ts';
import { poolEstimates, type Estimate } from '../../math/estimate.ts';
import { sum } from '../../math/sum.ts';
import { derivedSeed } from '../../play/streams.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { MatchStage } from '../course/match-stage.ts';
import { withTwoSessions } from '../plan/plan.ts';
import { deltaEstimate, deltaOf } from '../results/point-result.ts';
import type { Delta } from '../results/results.ts';
import type { Batch } from '../tally/batch.ts';
import { SUM, sumsNamed } from '../tally/sums.ts';

export interface RoundPlan {
  readonly name: string;
  readonly tables: readonly PanelTable[];
  /** With the hands for each table. */
  readonly game: Game;
  /** Its stages' keys are this, a dot and the table's number. */
  readonly key: string;
  /** What the tables' seeds are derived from, after the game's. No two rounds of a run may share it. */
  readonly seedKeys: readonly number[];
  readonly activity: (table: PanelTable) => string;
  /** With no points, its own win rate is what is judged. */
  readonly bot: BotSpec;
  readonly points: Pick<Sweep, 'challengers' | 'parameters'>;
  /** Whether to keep only the deltas, a small part of a batch, for a run of many rounds. */
  readonly isBrief?: boolean;
}

export class PanelRound {
  readonly tables: readonly PanelTable[];
  readonly stages: readonly MatchStage[];

  constructor(plan: RoundPlan) {
    this.tables = plan.tables;
    this.stages = plan.tables.map((table, at) => {
      const seed = derivedSeed(plan.game.seed, ...plan.seedKeys, at);
      const spec = matchOf(plan, table, { ...gameAt(table, plan.game), seed });
      return new (plan.isBrief ? DeltaStage : MatchStage)(
        `${plan.key}.${at}`,
        plan.activity(table),
        withTwoSessions(spec),
      );
    });
  }

  /** At all tables together. */
  get hands(): number {
    return sum(this.stages.map(({ hands }) => hands));
  }

  get isDone(): boolean {
    return this.stages.every(({ isDone }) => isDone);
  }

  /** A point's delta at each table. */
  deltasOf(point: number): Estimate[] {
    return this.stages.map(({ plan, totals }) =>
      deltaEstimate(plan, plan.points[point], totals.sums[plan.points[point].key] ?? {}),
    );
  }

  /** The same, pooled. */
  deltaOf(
    point: number,
    weights: readonly number[] = this.tables.map(({ weight }) => weight),
  ): Delta {
    return deltaOf(poolEstimates(this.deltasOf(point), weights));
  }

  /** Over all tables. */
  changesOf(point: number): { changedHands: number; movedDeals: number } {
    const counts = this.stages.map(({ plan, totals }) =>
      sumsNamed(totals.sums[plan.points[point].key] ?? {}, SUM.changed, [0, 0]),
    );
    return {
      changedHands: sum(counts.map(([hands]) => hands)),
      movedDeals: sum(counts.map(([, deals]) => deals)),
    };
  }
}

function matchOf({ name, bot, points }: RoundPlan, { lineup }: PanelTable, game: Game): MatchSpec {
  const { challengers, parameters } = points;
  if (challengers.length + parameters.length > 0) {
    return {
      kind: 'sweep',
      name,
      game,
      mode: 'vs_baseline',
      confirm: false,
      bot,
      parameters,
      challengers,
      lineup,
    };
  }
  const opponents = opponentsIn(lineup);
  const names = new Set([bot.name]);
  const rows = opponents
    .filter((one, at) => opponents.findIndex(({ name }) => name === one.name) === at)
    .map((one) => ({
      name: claimDistinctName(one.name, names),
      bot: one.bot,
      count: opponents.filter(({ name }) => name === one.name).length,
    }));
  return { kind: 'simulation', name, game, players: [{ ...asPlayer(bot), count: 1 }, ...rows] };
}

class DeltaStage extends MatchStage {
  override add(batch: Batch): Batch {
    const sums = this.plan.points.map(({ key }) => {
      const { [SUM.delta]: delta, [SUM.changed]: changed } = batch.sums[key];
      return [key, { [SUM.delta]: delta, [SUM.changed]: changed }] as const;
    });
    return super.add({ ...batch, sums: Object.fromEntries(sums), notable: {} });
  }
}
