import type { Player, Sweep } from '../../config/experiment.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import { deltaEstimate, deltaOf } from '../../experiments/results/point-result.ts';
import type { Delta } from '../../experiments/results/results.ts';
import type { Batch } from '../../experiments/tally/batch.ts';
import { SUM, sumsNamed } from '../../experiments/tally/sums.ts';
import { sum } from '../../math/sum.ts';
import { derivedSeed, STREAM } from '../../play/streams.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import type { Search } from './experiment.ts';

export interface RoundPlan {
  /** Decides the deals, so no two rounds of a search share any. */
  readonly number: number;
  readonly activity: string;
  /** At each table. */
  readonly hands: number;
  readonly reference: BotSpec;
  readonly challengers: readonly Player[];
  /** Whether to keep all that a sweep keeps, and not only the deltas. */
  readonly isDetailed?: boolean;
}

/** Some bots compared with one, at every table of a search: a stage for each. */
export class Round {
  readonly stages: readonly MatchStage[];

  constructor(search: Search, plan: RoundPlan) {
    const { number, activity, hands, reference: bot, challengers } = plan;
    const common = {
      kind: 'sweep',
      name: search.name,
      mode: 'vs_baseline',
      confirm: false,
      parameters: [],
    } as const;
    this.stages = search.tables.map(({ stacks, lineup }, table) => {
      const seed = derivedSeed(search.game.seed, STREAM.searchDeals, number, table);
      const game = { ...search.game, stacks, hands, seed };
      const experiment: Sweep = { ...common, game, bot, challengers, lineup };
      const key = `search.${number}.${table}`;
      return new (plan.isDetailed ? MatchStage : DeltaStage)(key, activity, experiment);
    });
  }

  get hands(): number {
    return sum(this.stages.map(({ hands }) => hands));
  }

  /** A challenger's delta, averaged over the tables, whose deals are independent. */
  deltaOf(challenger: number): Delta {
    const estimates = this.stages.map(({ plan, totals }) => {
      const point = plan.points[challenger];
      return deltaEstimate(plan, point, totals.sums[point.key] ?? {});
    });
    if (estimates.length === 1) return deltaOf(estimates[0]);
    const variances = estimates.map(({ stdErr }) => stdErr * stdErr);
    const variance = sum(variances);
    // Welch and Satterthwaite's degrees of freedom for a sum of estimates.
    const doubt = sum(variances.map((one, at) => (one * one) / estimates[at].degreesOfFreedom));
    return deltaOf({
      mean: sum(estimates.map(({ mean }) => mean)) / estimates.length,
      stdErr: Math.sqrt(variance) / estimates.length,
      observations: sum(estimates.map(({ observations }) => observations)),
      degreesOfFreedom: doubt > 0 ? (variance * variance) / doubt : 1,
    });
  }

  /** Over all tables. */
  changesOf(challenger: number): { changedHands: number; movedDeals: number } {
    const counts = this.stages.map(({ plan, totals }) =>
      sumsNamed(totals.sums[plan.points[challenger].key] ?? {}, SUM.changed, [0, 0]),
    );
    return {
      changedHands: sum(counts.map(([hands]) => hands)),
      movedDeals: sum(counts.map(([, deals]) => deals)),
    };
  }
}

/** Keeps and logs only the deltas, a small part of a batch, since a search has many stages. */
class DeltaStage extends MatchStage {
  override add(batch: Batch): Batch {
    const sums = this.plan.points.map(({ key }) => {
      const { [SUM.delta]: delta, [SUM.changed]: changed } = batch.sums[key];
      return [key, { [SUM.delta]: delta, [SUM.changed]: changed }] as const;
    });
    return super.add({ ...batch, sums: Object.fromEntries(sums), notable: {} });
  }
}
