import { InputError } from '../problems/diagnostic.ts';
import { MAX_SEATS, MIN_SEATS, type Stakes } from './hand-setup.ts';

/** A single-table tournament, in whole chips. */
export interface TournamentRules {
  readonly entrants: number;
  /** What each player starts with. */
  readonly stack: number;
  /** From first place down, in any unit. Places beyond the list get nothing. */
  readonly payouts: readonly number[];
  readonly levels: readonly BlindLevel[];
  /** When the big blind busts, the next hand has no small blind. */
  readonly hasDeadButton?: boolean;
}

export interface BlindLevel extends Omit<Stakes, 'straddle' | 'rake'> {
  /** How long the level lasts. */
  readonly hands: number;
}

export interface LevelInPlay {
  /** From 0, and counting on past the listed levels. */
  readonly index: number;
  readonly stakes: Stakes;
}

/**
 * The level of a hand, counted from 0. The last level is followed by others of its length, each
 * twice the one before, until the small blind covers every chip in play. From then on both blinds
 * are all-in each hand, so even players who always fold finish their tournament.
 */
export function levelAt({ levels, entrants, stack }: TournamentRules, hand: number): LevelInPlay {
  let index = 0;
  let handsIn = hand;
  while (index < levels.length - 1 && handsIn >= levels[index].hands) {
    handsIn -= levels[index++].hands;
  }
  const { smallBlind, bigBlind, ante = 0, bigBlindAnte = 0, hands } = levels[index];
  let factor = 1;
  for (; handsIn >= hands && factor * smallBlind < entrants * stack; handsIn -= hands) {
    factor *= 2;
    index++;
  }
  const stakes = {
    smallBlind: factor * smallBlind,
    bigBlind: factor * bigBlind,
    ante: factor * ante,
    bigBlindAnte: factor * bigBlindAnte,
  };
  return { index, stakes };
}

/** Why these cannot be the prizes for so many players, or nothing if they can. */
export function whyNotPayouts(payouts: readonly number[], players: number): string | undefined {
  if (!payouts.every((prize) => prize >= 0 && prize < Infinity)) {
    return 'every prize must be a number, 0 or more';
  }
  if (!payouts.some((prize) => prize > 0)) return 'at least one prize must be more than 0';
  if (payouts.length > players) return `there are ${payouts.length} prizes for ${players} players`;
  const rise = payouts.findIndex((prize, place) => place > 0 && prize > payouts[place - 1]);
  if (rise < 0) return undefined;
  return `place ${rise + 1} pays more than place ${rise}; list the prizes from first place down`;
}

export function checkRules({ entrants, stack, payouts, levels }: TournamentRules): void {
  checkAtLeast('entrants', entrants, MIN_SEATS);
  if (entrants > MAX_SEATS) throw new InputError(`entrants must be at most ${MAX_SEATS}`);
  checkAtLeast('stack', stack, 1);
  const fault = whyNotPayouts(payouts, entrants);
  if (fault !== undefined) throw new InputError(`payouts: ${fault}`);
  if (levels.length === 0) throw new InputError('a tournament needs at least one blind level');
  levels.forEach(({ smallBlind, bigBlind, ante = 0, bigBlindAnte = 0, hands }, index) => {
    const level = `level ${index + 1}:`;
    checkAtLeast(`${level} the small blind`, smallBlind, 1);
    checkAtLeast(`${level} the big blind`, bigBlind, smallBlind);
    checkAtLeast(`${level} the ante`, ante, 0);
    checkAtLeast(`${level} the big blind ante`, bigBlindAnte, 0);
    checkAtLeast(`${level} the number of hands`, hands, 1);
  });
}

function checkAtLeast(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new InputError(`${name} must be a whole number, at least ${least}, not ${value}`);
}
