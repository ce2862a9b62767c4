import type { Game } from '../config/experiment.ts';
import type { CommonResults } from '../experiments/results/results.ts';

/** The words for what a run counts and measures. */
export interface Units {
  /** Of win rates, and of the differences between them. */
  readonly rate: string;
  readonly delta: string;
  /** What is won, before any correction for luck. */
  readonly winnings: string;
  /** What a run's length is counted in, within a sentence and at the start of one. */
  readonly trials: string;
  readonly trialsHeading: string;
  /** Of winnings, after a number and as the name of an axis. */
  readonly amount: string;
  readonly amountHeading: string;
}

export const CASH_UNITS: Units = {
  rate: 'bb/100',
  delta: 'bb/100',
  winnings: 'chips',
  trials: 'hands',
  trialsHeading: 'Hands',
  amount: 'bb',
  amountHeading: 'Big blinds won by one seat',
};

const TOURNAMENT_UNITS: Units = {
  rate: '% ROI',
  delta: 'ROI points',
  winnings: 'prizes',
  trials: 'tournaments',
  trialsHeading: 'Tournaments',
  amount: 'buy-ins',
  amountHeading: 'Buy-ins won by one seat',
};

export const unitsOfGame = ({ tournament }: Game): Units =>
  tournament ? TOURNAMENT_UNITS : CASH_UNITS;

export const unitsOf = ({ countedIn }: Pick<CommonResults, 'countedIn'>): Units =>
  countedIn === 'tournaments' ? TOURNAMENT_UNITS : CASH_UNITS;
