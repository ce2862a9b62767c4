import { type Simulation, type Sweep, trialsOf } from '../../config/experiment.ts';
import type { PlayerResult, PointResult } from './results.ts';

/** With no change in this many hands, changes are rarer than 1 in 400 (95% confidence). */
export const HANDS_TO_WARN = 1200;

/** Longer lists of names are cut short. */
const MOST_NAMES = 5;

interface Extent {
  readonly hands: number;
  readonly complete: boolean;
}

/** In duplicate play, bots that seldom part score exactly zero in nearly every deal. */
export function sparsePlayerWarnings(
  { game }: Simulation,
  players: readonly PlayerResult[],
  { hands, complete }: Extent,
): string[] {
  const isDue = hands >= HANDS_TO_WARN || complete;
  if (!isDue || !players.some(({ fewDifferences }) => fewDifferences)) return [];
  return [
    `In ${hands} ${trialsOf(game)}, too few deals told the bots apart to trust these intervals.`,
  ];
}

/** Swept values and parameters that have made no difference so far, as sentences for the user. */
export function deadValueWarnings(
  sweep: Sweep,
  points: readonly PointResult[],
  { hands, complete }: Extent,
): string[] {
  if (hands < HANDS_TO_WARN && !complete) return [];
  const deadPaths = sweep.parameters
    .filter(({ path, values }) => values.length > 1 && hasNoEffect(path, points))
    .map(({ path }) => path);
  const suffix = `changed no decision in ${hands} ${trialsOf(sweep.game)}`;
  if (deadPaths.length > 0) return deadPaths.map((path) => `Moving ${path} ${suffix}.`);

  const isOwn = ({ values }: PointResult): boolean =>
    sweep.challengers.length === 0 &&
    sweep.parameters.every(({ path, ownValue }) => values[path] === ownValue);
  const dead = points.filter(
    (one) => one.verdict === 'identical' && !isOwn(one) && !one.isReference,
  );
  if (dead.length === 0) return [];
  const names = dead.slice(0, MOST_NAMES).map(({ name }) => name);
  const more = dead.length > MOST_NAMES ? ` and ${dead.length - MOST_NAMES} more` : '';
  return [`${names.join('; ')}${more} ${suffix}.`];
}

/** Whether points that differ only in this parameter have played alike. */
function hasNoEffect(path: string, points: readonly PointResult[]): boolean {
  const outcomes = new Map<string, string>();
  return points.every(({ values, changedHands, delta, rawDelta }) => {
    const others = JSON.stringify({ ...values, [path]: undefined });
    // In a round robin, points that play alike can still differ by whom they happened to meet.
    const outcome = changedHands === 0 ? '' : `${changedHands}/${delta}/${rawDelta.delta}`;
    if (!outcomes.has(others)) outcomes.set(others, outcome);
    return outcomes.get(others) === outcome;
  });
}
