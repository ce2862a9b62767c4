import { leadingPoint } from '../experiments/results/point-result.ts';
import { CHALLENGER_PATH } from '../experiments/plan/points.ts';
import {
  type Delta,
  type PointResult,
  rateOf,
  type Results,
  type SimulationResults,
  type SweepResults,
} from '../experiments/results/results.ts';
import { leadingPlayer, rivalsOf } from '../experiments/results/stop-rule.ts';
import type { SearchResults } from '../kinds/search/results.ts';
import { formatCount, formatInterval, formatSigned } from './numbers.ts';
import { unitsOf } from './units.ts';

/** What the run sets out to answer. */
export function questionOf(results: Results): string {
  if (results.kind === 'simulation') {
    return `How do ${listOf(results.players.map(({ name }) => name))} fare against each other?`;
  }
  const paths =
    results.search?.parameters.map(({ path }) => path) ?? Object.keys(results.ownValues);
  if (paths[0] === CHALLENGER_PATH) {
    return `Does ${listOf(
      results.points.map(({ name }) => name),
      'or',
    )} do better than ${results.bot}?`;
  }
  const subject = `${paths.length === 1 ? 'value' : 'values'} of ${listOf(paths)}`;
  const opponents = results.mode === 'round_robin' ? ' when the values play each other' : '';
  return `With which ${subject} does ${results.bot} win most${opponents}?`;
}

/** The answer so far, in one sentence. */
export function verdictOf(results: Results): string {
  if (results.kind === 'sweep' && results.search) return searchVerdict(results, results.search);
  const { trials } = unitsOf(results);
  if (results.deals < 2) return `Too few ${trials} have been played to estimate anything.`;
  const sentence = results.kind === 'sweep' ? sweepVerdict(results) : simulationVerdict(results);
  if (results.hands >= results.plannedHands) return `${sentence}.`;
  const share = `${formatCount(results.hands)} of ${formatCount(results.plannedHands)} ${trials}`;
  return `Provisional, after ${share}: ${sentence}.`;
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

function sweepVerdict(results: SweepResults): string {
  const reference = referenceName(results);
  const { delta: unit, trials } = unitsOf(results);
  const changed = results.points.filter(({ verdict }) => verdict !== 'identical');
  if (changed.length === 0) return `No point changed any decision of ${reference}`;

  const best = leadingPoint(changed);
  const margin = describeDelta(best, unit);
  const { confirmation } = results;
  if (confirmation !== undefined && confirmation.hands >= confirmation.plannedHands) {
    const fresh = describeDelta(confirmation, unit);
    if (confirmation.confirmed) {
      return `${best.name} is better than ${reference}, confirmed on fresh deals at ${fresh}`;
    }
    return `${best.name} led ${reference} by ${margin}, but fresh deals did not confirm it: they gave ${fresh}${doubtOf(confirmation, trials)}`;
  }
  if (best.verdict === 'better') {
    const pending = confirmation === undefined ? '' : ', which fresh deals have yet to confirm';
    return `${best.name} is better than ${reference}, by ${margin}${pending}`;
  }
  if (changed.every(({ verdict }) => verdict === 'worse')) {
    return changed.length === 1
      ? `${best.name} is worse than ${reference}, at ${margin}`
      : `Every change is worse than ${reference}; the least bad is ${best.name}, at ${margin}`;
  }
  const unclear = changed.filter(({ verdict }) => verdict === 'unclear');
  return unclearVerdict(results, leadingPoint(unclear), changed.length > 1);
}

/** It quotes the interval that the verdict went by, which may hold zero when the plain one does not. */
function unclearVerdict(results: SweepResults, point: PointResult, hasOthers: boolean): string {
  const { delta: unit, trials } = unitsOf(results);
  const { name, delta, deltaJointCi95, handsNeeded } = point;
  const subject = hasOthers ? `No point is shown to be better: the most promising, ${name},` : name;
  const interval = `${hasOthers ? 'joint ' : ''}95% interval ${formatInterval(deltaJointCi95)}`;
  const margin = `${formatSigned(delta)} ${unit} (${interval})${doubtOf(point, trials)}`;
  const needed =
    handsNeeded === null
      ? ''
      : `; if that holds, a verdict takes about ${formatCount(handsNeeded)} more ${trials}`;
  return `${subject} is not yet distinguishable from ${referenceName(results)}, at ${margin}${needed}`;
}

function searchVerdict(results: SweepResults, search: SearchResults): string {
  const [{ bot }, { delta: unit }] = [results, unitsOf(results)];
  const { steps, plannedSteps, confirmation } = search;
  if (confirmation === undefined) {
    const last = steps.at(-1);
    const gain = last ? `, and the latest gain over ${bot} was ${describeDelta(last, unit)}` : '';
    return `Nothing is confirmed yet: the search has taken ${steps.length} of ${plannedSteps} steps${gain}.`;
  }
  const { verdict, tables } = confirmation;
  const mean = tables.length > 1 ? `, as the mean of ${tables.length} tables` : '';
  const fresh = describeDelta(confirmation, unit) + mean;
  return {
    better: `The found bot is better than ${bot}, confirmed on fresh deals at ${fresh}.`,
    unclear: `The found bot is not confirmed better than ${bot}: fresh deals gave ${fresh}.`,
    worse: `The found bot is worse than ${bot}: fresh deals gave ${fresh}.`,
    identical: `The search found nothing better: on fresh deals its bot played just as ${bot} does.`,
  }[verdict];
}

function doubtOf({ fewChanges }: { readonly fewChanges: boolean }, trials: string): string {
  return fewChanges ? `, from too few changed ${trials} to trust` : '';
}

function simulationVerdict(results: SimulationResults): string {
  const { players } = results;
  const leader = leadingPlayer(players);
  const { name, ci95 } = leader;
  const rate = describeDelta({ delta: rateOf(leader), deltaCi95: ci95 }, unitsOf(results).rate);
  if (players.length === 1) return `${name} scores ${rate} against itself`;
  const rivals = rivalsOf(players).map((rival) => rival.name);
  const doubt = leader.fewDifferences ? ', from too few uneven deals to trust' : '';
  return rivals.length === 0
    ? `${name} does best, at ${rate}`
    : `${name} scores ${rate}${doubt}, which does not set it apart from ${listOf(rivals)}`;
}

function describeDelta({ delta, deltaCi95 }: Omit<Delta, 'deltaStdErr'>, unit: string): string {
  return `${formatSigned(delta)} ${unit} (95% interval ${formatInterval(deltaCi95)})`;
}

function listOf(names: readonly string[], conjunction = 'and'): string {
  if (names.length < 2) return names.join('');
  return `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}`;
}
