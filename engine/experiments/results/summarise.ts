import type { MatchSpec } from '../../config/experiment.ts';
import { formatDigest } from '../../math/digest.ts';
import { playAlike, type Plan } from '../plan/plan.ts';
import { ownValuesOf } from '../plan/points.ts';
import type { Totals } from '../tally/totals.ts';
import { playerResult } from './player-result.ts';
import { pointResult } from './point-result.ts';
import type { MatchResults } from './results.ts';
import { deadValueWarnings, playerWarnings, sessionWarnings } from './warnings.ts';

type Reached = Pick<MatchResults, 'hands' | 'plannedHands' | 'complete' | 'stopped'>;

export function summarise(
  experiment: MatchSpec,
  plan: Plan,
  totals: Totals,
  extent: Reached,
): MatchResults {
  const common = {
    name: experiment.name,
    ...(plan.game.tournament && { countedIn: 'tournaments' as const }),
    ...extent,
    ...(plan.game.isExtended && { extended: true as const }),
    deals: totals.deals,
    ...(plan.sessionLength && { sessionHands: plan.sessionLength }),
    seed: plan.game.seed,
    signature: formatDigest(totals.digest),
    reproducible: plan.game.entropy === undefined,
  };
  const players = plan.players.map((one) => playerResult(plan, one, totals.sums[one.key] ?? {}));
  if (experiment.kind === 'simulation') {
    return {
      kind: 'simulation',
      ...common,
      warnings: [...sessionWarnings([plan]), ...playerWarnings(experiment, players, extent)],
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
    warnings: [...sessionWarnings([plan]), ...deadValueWarnings(experiment, points, extent)],
    mode: experiment.mode,
    bot: experiment.bot.name,
    ownValues: ownValuesOf(experiment),
    reference: plan.reference?.key ?? '',
    points,
    players,
  };
}

/** A point that is the reference bot itself cannot give a false verdict, so it is not counted. */
export function comparisonsOf({ points, reference }: Plan): number {
  return points.filter((point) => !playAlike(point, reference)).length;
}
