import type { MatchSpec } from '../../config/experiment.ts';
import { formatDigest } from '../../math/digest.ts';
import { deadValueWarnings, sparsePlayerWarnings } from './dead-values.ts';
import { type Plan, playAlike } from '../plan/plan.ts';
import { playerResult } from './player-result.ts';
import { pointResult } from './point-result.ts';
import { ownValuesOf } from '../plan/points.ts';
import type { MatchResults } from './results.ts';
import type { Totals } from '../tally/totals.ts';

type Standing = Pick<MatchResults, 'hands' | 'plannedHands' | 'complete' | 'stopped'>;

export function summarise(
  experiment: MatchSpec,
  plan: Plan,
  totals: Totals,
  extent: Standing,
): MatchResults {
  const common = {
    name: experiment.name,
    ...(plan.game.tournament && { countedIn: 'tournaments' as const }),
    ...extent,
    deals: totals.deals,
    seed: plan.game.seed,
    signature: formatDigest(totals.digest),
    reproducible: plan.game.entropy === undefined,
  };
  const players = plan.players.map((one) => playerResult(plan, one, totals.sums[one.key] ?? {}));
  if (experiment.kind === 'simulation') {
    return {
      kind: 'simulation',
      ...common,
      warnings: sparsePlayerWarnings(experiment, players, extent),
      players,
    };
  }

  const comparisons = comparisonsOf(plan);
  const points = plan.points.map((point) =>
    pointResult(plan, point, totals.sums[point.key] ?? {}, comparisons),
  );
  return {
    kind: 'sweep',
    ...common,
    warnings: deadValueWarnings(experiment, points, extent),
    mode: experiment.mode,
    bot: experiment.bot.name,
    ownValues: ownValuesOf(experiment),
    reference: plan.reference?.key ?? '',
    points,
    players,
  };
}

/** A point that is the reference bot itself cannot give a false verdict, so it is not counted. */
function comparisonsOf({ points, reference }: Plan): number {
  return points.filter((point) => !playAlike(point, reference)).length;
}
