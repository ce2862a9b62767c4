import { type Simulation, type Sweep, trialsOf } from '../../config/experiment.ts';
import type { Plan } from '../plan/plan.ts';
import type { PlayerResult, PointResult } from './results.ts';

/** With no change in this many hands, changes are rarer than 1 in 400 (95% confidence). */
export const HANDS_TO_WARN = 1200;

/** Longer lists of names are cut short. */
const MOST_NAMES = 5;

interface Extent {
  readonly hands: number;
  readonly complete: boolean;
}

/** With fewer, Student's interval is over 15% wider than the normal one. */
const FEW_SESSIONS = 10;

/** Of the tables of one run. It goes by the plan, so that it shows as soon as the run starts. */
export function sessionWarnings(plans: readonly Plan[]): string[] {
  const fewest = plans.reduce((least, plan) => (plan.deals < least.deals ? plan : least));
  const { deals, sessionLength, seatedTrialsPerDeal, game } = fewest;
  if (sessionLength === undefined || deals >= FEW_SESSIONS) return [];
  const holder = plans.length > 1 ? 'A table' : 'This run';
  const count = deals === 1 ? 'one session' : `${deals} sessions`;
  const rotated = game.duplicate ? `, of ${seatedTrialsPerDeal} hands with the rotations` : '';
  const effect = deals === 1 ? 'it has no intervals' : 'its intervals are wide';
  const remedy = game.duplicate ? ', or set duplicate = false' : '';
  return [
    `${holder} has only ${count}${rotated}. A session is one observation, so ${effect}. ` +
      `Play more hands or shorter sessions${remedy}.`,
  ];
}

/** In duplicate play, bots that seldom part score exactly zero in nearly every deal. */
export function playerWarnings(
  { game }: Pick<Simulation, 'game'>,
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
