import { InputError } from '../problems/diagnostic.ts';
import { checkWholeNumber } from '../problems/whole-number.ts';
import { type BotSpec, leavesOf } from '../strategy/bot-spec.ts';
import { externalOf } from '../strategy/external-program.ts';
import type { StrategyDescription } from '../strategy/registry.ts';
import type { Game } from './experiment.ts';
import { LIMITS } from './limits.ts';
import { quoted } from './wording.ts';

/** For a gauntlet or a league with a bot that learns, unless it is told otherwise. */
const USUAL_SESSION_HANDS = 1000;

/** A tournament is a session by itself, and an observation as it always is. */
export const cashSessionOf = ({ sessionHands, tournament }: Game): number | undefined =>
  tournament ? undefined : sessionHands;

/**
 * For a run whose user does not choose `duplicate`. A session's rotations are one observation, so at
 * the usual lengths they would leave a full table with two, and its interval six times too wide.
 */
export function inSessions(game: Game, sessionHands: number | undefined): Game {
  if (!sessionHands) return game;
  return { ...game, sessionHands, duplicate: game.duplicate && game.tournament !== undefined };
}

export function learnerAmong(
  bots: readonly BotSpec[],
  strategies: readonly StrategyDescription[],
): BotSpec | undefined {
  const types = new Set(strategies.filter(({ learns }) => learns).map(({ type }) => type));
  return bots.find((bot) =>
    leavesOf(bot).some(({ type, weight }) => weight > 0 && types.has(type)),
  );
}

export const whyNoSessionsFor = ({ name }: BotSpec): string =>
  `${quoted(name)} is an external bot, so it cannot play in sessions: its memory lasts as long as ` +
  'its process, which "match_hands" sets';

/** How a run that has no file is told about sessions. */
export interface SessionWish {
  /** 0 for none. By default it has sessions if one of its bots learns. */
  readonly sessionHands?: number;
  readonly strategies?: readonly StrategyDescription[];
}

/** Throws an InputError if these bots cannot play in such sessions. */
export function gameWithSessions(
  game: Game,
  bots: readonly BotSpec[],
  { sessionHands, strategies = [] }: SessionWish,
): Game {
  const usual = learnerAmong(bots, strategies) ? USUAL_SESSION_HANDS : 0;
  const hands = sessionHands ?? usual;
  checkWholeNumber('sessionHands', hands, 0, LIMITS.sessionHands);
  const external = bots.find((bot) => externalOf(bot));
  if (hands > 0 && external) {
    throw new InputError(`${whyNoSessionsFor(external)}. Set the session hands to 0`);
  }
  return hands === 0 && usual > 0 ? { ...game, isDeniedSessions: true } : inSessions(game, hands);
}
