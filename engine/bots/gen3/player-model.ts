import type { Street } from '../../table/action.ts';
import type { Occasion, PreflopOccasion } from './occasions.ts';

export type GameStage = 'full' | 'short_handed' | 'heads_up';

interface PreflopModel {
  readonly raise: Readonly<Record<PreflopOccasion, number>>;
  /** Calls of one raise, from the big blind and from any other seat. */
  readonly defend: number;
  readonly coldCall: number;
  /** The shares of all starting hands that limp, and that call a re-raise. */
  readonly limp: number;
  readonly callReraise: number;
}

interface StreetModel {
  /** Bets count as raises. */
  readonly raise: Readonly<Record<Occasion, number>>;
  readonly fold: Readonly<Record<Exclude<Occasion, 'initiative' | 'unbet'>, number>>;
}

/** How often an opponent takes each action when it has the chance. */
export type PlayerModel = Readonly<Record<Exclude<Street, 'preflop'>, StreetModel>> & {
  readonly preflop: PreflopModel;
};

/** Values of three decimals are the original strategy's. Those of two are our own judgement. */
const FULL: PlayerModel = {
  preflop: {
    raise: { unopened: 0.104, limpers: 0.095, raise: 0.045, reraise: 0.053 },
    defend: 0.25,
    coldCall: 0.08,
    limp: 0.25,
    callReraise: 0.07,
  },
  flop: {
    raise: {
      initiative: 0.729,
      unbet: 0.305,
      conti_bet: 0.162,
      bet: 0.097,
      raise: 0.081,
      reraise: 0.294,
    },
    fold: { conti_bet: 0.654, bet: 0.756, raise: 0.5, reraise: 0.35 },
  },
  turn: {
    raise: { initiative: 0.5, unbet: 0.28, conti_bet: 0.08, bet: 0.07, raise: 0.06, reraise: 0.3 },
    fold: { conti_bet: 0.5, bet: 0.62, raise: 0.45, reraise: 0.3 },
  },
  river: {
    raise: { initiative: 0.48, unbet: 0.28, conti_bet: 0.07, bet: 0.06, raise: 0.05, reraise: 0.3 },
    fold: { conti_bet: 0.52, bet: 0.64, raise: 0.5, reraise: 0.3 },
  },
};

/**
 * Values of three decimals are what scripts/player-model.ts counts in six-handed hands of the
 * Pluribus experiment (Brown and Sandholm, 2019). Those of two are our own judgement.
 */
const SHORT_HANDED: PlayerModel = {
  preflop: {
    raise: { unopened: 0.26, limpers: 0.364, raise: 0.074, reraise: 0.076 },
    defend: 0.469,
    coldCall: 0.083,
    limp: 0.4,
    callReraise: 0.12,
  },
  flop: {
    raise: {
      initiative: 0.511,
      unbet: 0.122,
      conti_bet: 0.104,
      bet: 0.074,
      raise: 0.042,
      reraise: 0.3,
    },
    fold: { conti_bet: 0.462, bet: 0.508, raise: 0.536, reraise: 0.35 },
  },
  turn: {
    raise: {
      initiative: 0.494,
      unbet: 0.263,
      conti_bet: 0.043,
      bet: 0.059,
      raise: 0.015,
      reraise: 0.3,
    },
    fold: { conti_bet: 0.493, bet: 0.513, raise: 0.523, reraise: 0.3 },
  },
  river: {
    raise: {
      initiative: 0.602,
      unbet: 0.336,
      conti_bet: 0.105,
      bet: 0.084,
      raise: 0.051,
      reraise: 0.3,
    },
    fold: { conti_bet: 0.527, bet: 0.637, raise: 0.679, reraise: 0.3 },
  },
};

/** All our own judgement. */
const HEADS_UP: PlayerModel = {
  preflop: {
    raise: { unopened: 0.75, limpers: 0.35, raise: 0.18, reraise: 0.12 },
    defend: 0.55,
    coldCall: 0.55,
    limp: 0.6,
    callReraise: 0.35,
  },
  flop: {
    raise: { initiative: 0.7, unbet: 0.32, conti_bet: 0.13, bet: 0.11, raise: 0.1, reraise: 0.3 },
    fold: { conti_bet: 0.45, bet: 0.48, raise: 0.45, reraise: 0.35 },
  },
  turn: {
    raise: { initiative: 0.58, unbet: 0.38, conti_bet: 0.1, bet: 0.09, raise: 0.08, reraise: 0.3 },
    fold: { conti_bet: 0.42, bet: 0.5, raise: 0.45, reraise: 0.3 },
  },
  river: {
    raise: { initiative: 0.55, unbet: 0.38, conti_bet: 0.1, bet: 0.09, raise: 0.08, reraise: 0.3 },
    fold: { conti_bet: 0.48, bet: 0.56, raise: 0.52, reraise: 0.3 },
  },
};

export const PLAYER_MODELS: Readonly<Record<GameStage, PlayerModel>> = {
  full: FULL,
  short_handed: SHORT_HANDED,
  heads_up: HEADS_UP,
};

/** The frequency of the ordinary bet, for which thresholds are stated. */
export const REFERENCE_BET_RATE = FULL.flop.raise.unbet;

/** From the flop on. */
export function raiseRate(model: PlayerModel, street: Street, occasion: Occasion): number {
  return streetOf(model, street).raise[occasion];
}

/** From the flop on. */
export function foldRate(model: PlayerModel, street: Street, occasion: Occasion): number {
  if (occasion === 'initiative' || occasion === 'unbet') return 0;
  return streetOf(model, street).fold[occasion];
}

const streetOf = (model: PlayerModel, street: Street): StreetModel =>
  model[street === 'preflop' ? 'flop' : street];
