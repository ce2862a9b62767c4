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
export function playerWarnings(
  { game }: Simulation,
  players: readonly PlayerResult[],
  { hands, complete }: Extent,
): string[] {
  if (hands < HANDS_TO_WARN && !complete) return [];
  const played = `In ${hands} ${trialsOf(game)}`;
  if (players.some(({ fewDifferences }) => fewDifferences)) {
    return [`${played}, too few deals told the bots apart to trust these intervals.`];
  }
  const names = players.filter(({ fewLargeDeals }) => fewLargeDeals).map(({ name }) => name);
  if (names.length === 0 || !complete) return [];
  return [
    `${played}, a few large deals make up most of the variance of ${names.join(', ')}, so the ` +
      'intervals may be too narrow. Play more.',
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
  if (deadPaths.length > 0) {
    // The values may all differ from the bot's own in the same way.
    const isInert = (path: string): boolean =>
      points.every(({ changedHands }) => changedHands === 0) ||
      sweep.parameters.some((one) => one.path === path && one.values.includes(one.ownValue));
    return deadPaths.map((path) =>
      isInert(path)
        ? `Moving ${path} ${suffix}.`
        : `The swept values of ${path} all played like each other in ${hands} ${trialsOf(sweep.game)}.`,
    );
  }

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
