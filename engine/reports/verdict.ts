import type { SweepMode } from '../config/experiment.ts';
import { CHALLENGER_PATH, type PointValues } from '../experiments/plan/points.ts';
import {
  rateOf,
  type CommonResults,
  type Delta,
  type MatchResults,
  type PlayerResult,
  type PointResult,
  type SimulationResults,
  type SweepResults,
} from '../experiments/results/results.ts';
import { leadingPlayer, rivalsOf } from '../experiments/results/stop-rule.ts';
import { formatCount, formatInterval, formatSigned } from './numbers.ts';
import { unitsOf } from './units.ts';

/** Finishes a verdict's sentence, which is asked for only once there is something to estimate. */
export function verdictSoFar(results: CommonResults, sentence: () => string): string {
  const { trials } = unitsOf(results);
  if (results.deals < 2) return `Too few ${trials} have been played to estimate anything.`;
  const looks = results.extended
    ? ' The run was extended, so its intervals are widened to allow for each look.'
    : '';
  if (results.hands >= results.plannedHands) return `${sentence()}.${looks}`;
  const share = `${formatCount(results.hands)} of ${formatCount(results.plannedHands)} ${trials}`;
  return `Provisional, after ${share}: ${sentence()}.${looks}`;
}

/** Of a sweep or a search that moves these settings. */
export function questionAbout(
  paths: readonly string[],
  { bot, mode }: { bot: string; mode?: SweepMode },
): string {
  const subject = `${paths.length === 1 ? 'value' : 'values'} of ${listOf(paths)}`;
  const opponents = mode === 'round_robin' ? ' when the values play each other' : '';
  return `With which ${subject} does ${bot} win most${opponents}?`;
}

/** A point's verdict in a word or two. */
export function verdictLabel(point: PointResult): string {
  if (point.isReference) return 'reference';
  if (point.verdict === 'identical') return 'no change';
  return point.fewChanges ? 'too few changes' : point.verdict;
}

export function referenceName({ points, ownValues, bot }: SweepResults): string {
  if (CHALLENGER_PATH in ownValues) return bot;
  return points.find(({ isReference }) => isReference)?.name ?? 'the unchanged bot';
}

export function doubtOf({ fewChanges }: { readonly fewChanges: boolean }, trials: string): string {
  return fewChanges ? `, from too few changed ${trials} to trust` : '';
}

export function describeDelta(
  { delta, deltaCi95 }: Omit<Delta, 'deltaStdErr'>,
  unit: string,
): string {
  return `${formatSigned(delta)} ${unit} (95% interval ${formatInterval(deltaCi95)})`;
}

export function listOf(names: readonly string[], conjunction = 'and'): string {
  if (names.length < 2) return names.join('');
  return `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}`;
}

/** The players, with the swept bot's other seats told from the one that the points take. */
export function withRoles(results: MatchResults): readonly PlayerResult[] {
  if (results.kind !== 'sweep') return results.players;
  return results.players.map((one) =>
    one.name === results.bot ? { ...one, name: `${one.name} (as opponent)` } : one,
  );
}

export function sweepQuestion(results: {
  readonly bot: string;
  readonly ownValues: PointValues;
  readonly points: readonly { readonly name: string }[];
}): string {
  const paths = Object.keys(results.ownValues);
  if (paths[0] !== CHALLENGER_PATH) return questionAbout(paths, results);
  const names = results.points.map(({ name }) => name);
  return `Does ${listOf(names, 'or')} do better than ${results.bot}?`;
}

/** Of players who shared a table. */
export function playersVerdict(
  results: CommonResults & Pick<SimulationResults, 'players'>,
): string {
  const { players } = results;
  const leader = leadingPlayer(players);
  const { name, ci95 } = leader;
  const rate = describeDelta({ delta: rateOf(leader), deltaCi95: ci95 }, unitsOf(results).rate);
  if (players.length === 1) return `${name} scores ${rate} against itself`;
  const rivals = rivalsOf(players).map((rival) => rival.name);
  const doubt = leader.fewDifferences ? ', from too few uneven deals to trust' : '';
  return rivals.length === 0
    ? `${name} does best, at ${rate}${leader.fewLargeDeals ? ', though a few large deals may mislead' : ''}`
    : `${name} scores ${rate}${doubt}, which does not set it apart from ${listOf(rivals)}`;
}
