import { leavesOf } from '../strategy/bot-spec.ts';
import { type Experiment, playersOf } from './kinds.ts';

/**
 * How often the play of each part of the engine has been corrected, counting from 1. A part is
 * `cash` or `tournament`, `sessions`, a kind of run, or `strategy.` and a type. A part keeps playing
 * the same for the same values, so only the mending of a wrong result earns an entry. It stops the
 * stored runs that use that part from resuming, and no others.
 */
const CORRECTED: Revisions = {};

export type Revisions = Readonly<Record<string, number>>;

/** Of the parts that the experiment uses. */
export function revisionsOf(experiment: Experiment, corrected = CORRECTED): Revisions {
  const types = playersOf(experiment).flatMap(({ bot }) => leavesOf(bot).map(({ type }) => type));
  const parts = [
    experiment.game.tournament ? 'tournament' : 'cash',
    ...(experiment.game.sessionHands === undefined ? [] : ['sessions']),
    experiment.kind,
    ...types.map((type) => `strategy.${type}`),
  ];
  return Object.fromEntries(parts.map((part) => [part, corrected[part] ?? 1]));
}

/** The parts that play otherwise here than in a stored run. */
export function partsChangedSince(stored: Revisions, corrected = CORRECTED): string[] {
  return Object.keys(stored).filter((part) => stored[part] !== (corrected[part] ?? 1));
}
