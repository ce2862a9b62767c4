import type { Street } from '../table/action.ts';

/** A share of the pot after calling, which a bet or raise adds. */
export type TrainedSize = number | 'allin';

export interface SizeMenu {
  /** Before the flop, these are the first raise. */
  readonly bets: readonly TrainedSize[];
  readonly raises: readonly TrainedSize[];
}

export type BoardStreet = Exclude<Street, 'preflop'>;

/** All that decides the strategy which training arrives at. */
export interface TrainingPlan {
  readonly seats: number;
  /** Each deal has one of these depths for all seats. One that is listed twice comes twice as often. */
  readonly stacksBb: readonly number[];
  /** `multiway` takes the place of a later street's own while three or more are in the hand. */
  readonly sizes: Readonly<Record<Street | 'multiway', SizeMenu>>;
  /** Whether the bot, as the first to enter the pot, may call the big blind. */
  readonly canLimp: boolean;
  readonly buckets: Readonly<Record<BoardStreet, number>>;
  /** One iteration is one seat's walk over one deal. */
  readonly iterations: number;
  /** The parts of a round, which is the most workers that training can use. */
  readonly lanes: number;
  readonly seed: number;
}

export const TRAINING_LIMITS = {
  seats: 6,
  stacks: 16,
  stackBb: [2, 1000],
  sizes: 5,
  size: [0.1, 10],
  buckets: [2, 1000],
  iterations: [1000, 1e12],
  lanes: 64,
} as const;

export const USUAL_PLAN: Omit<TrainingPlan, 'seed'> = {
  seats: 2,
  stacksBb: [100],
  sizes: {
    preflop: { bets: [0.75, 'allin'], raises: [1, 'allin'] },
    flop: { bets: [0.5, 1, 'allin'], raises: [1, 'allin'] },
    turn: { bets: [0.5, 1, 'allin'], raises: [1, 'allin'] },
    river: { bets: [0.5, 1, 'allin'], raises: [1, 'allin'] },
    multiway: { bets: [0.6, 'allin'], raises: ['allin'] },
  },
  canLimp: true,
  buckets: { flop: 50, turn: 50, river: 50 },
  iterations: 10_000_000,
  lanes: 8,
};

/** Lanes share what they have learnt after each round. */
export const ROUNDS = 128;

/**
 * How many iterations the first `rounds` have. Rounds grow, since a lane that works alone for long
 * goes astray only while little is known.
 */
export function iterationsAfter({ iterations }: TrainingPlan, rounds: number): number {
  return Math.round(iterations * ((rounds * (rounds + 1)) / (ROUNDS * (ROUNDS + 1))));
}

/**
 * The first, wild rounds must fade. So regrets count by the iterations so far, as in linear CFR
 * (Brown and Sandholm, 2019), and the average strategy by the square of that.
 */
export function weightsIn(round: number): { ofRegrets: number; ofAverages: number } {
  const ofRegrets = (round + 1) * (round + 1);
  return { ofRegrets, ofAverages: ofRegrets * ofRegrets };
}
