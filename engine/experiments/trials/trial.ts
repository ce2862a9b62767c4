import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { PartingFinder, Parting } from './parting-finder.ts';
import type { Plan, Subject } from '../plan/plan.ts';
import type { DecisionWatcher, PlayedHand } from '../../play/play-hand.ts';

/**
 * A trial is one hand of a cash game, or one whole tournament. Its seats are the positions of its
 * first hand. Wherever a run's length is given in `hands`, it is trials that are counted.
 */
export interface Trial extends Outcome {
  readonly index: number;
  readonly seated: readonly Subject[];
  readonly partings: ReadonlyMap<Subject, Parting>;
  /** Only for the stand-ins that did not play as the circle did, move for move and rule for rule. */
  readonly variants: ReadonlyMap<Subject, Outcome>;
}

/** Lists of numbers are by seat. */
export interface Outcome {
  readonly hands: HandList;
  /** Chips; in a tournament, the prize less the buy-in, where that is `BUY_IN`. */
  readonly winnings: readonly number[];
  /** The winnings that estimates use: corrected for luck, unless the game turns that off. */
  readonly credited: readonly number[];
  /** In a tournament, from 1. */
  readonly places?: readonly number[];
}

/** An array, or something that plays a hand again when it is asked for. Read it with `handIn`. */
export type HandList = Pick<readonly SeatedHand[], 'length' | 'at'>;

/** `at` counts from 0. */
export const handIn = (hands: HandList, at: number): SeatedHand => hands.at(at) as SeatedHand;

export interface SeatedHand {
  readonly played: PlayedHand;
  /** By position, the seat that played it. */
  readonly seats: readonly number[];
}

/** Which hand of a run. Both count from 1, and in a tournament `hand` counts within it. */
export interface HandAddress {
  readonly tournament?: number;
  readonly hand: number;
}

/** In place of the hand of a trial that is to be watched. */
export const EVERY_HAND = -1;

export interface PlayedTrial {
  readonly outcome: Outcome;
  /** What a stand-in that strayed would have made of it, with these bots in the seats. */
  variantOf(point: Subject, bots: readonly StrategyBot[]): Outcome;
}

/** Gives any trial of a plan: by playing it, or from a recording. */
export interface TrialSource {
  readonly plan: Plan;
  /** With `standIns`, the other stand-ins may be left out. */
  play(index: number, standIns?: readonly Subject[]): Trial;
  /** The trials from `first` to just before `end`, for a source that gains by knowing them beforehand. */
  playAll?(first: number, end: number): Iterable<Trial>;
  /** With a watcher on one of its hands, and with a stand-in in the reference's seats if given. */
  watch(
    index: number,
    hand: number,
    standIn: Subject | undefined,
    watcher: DecisionWatcher,
  ): Pick<Trial, 'seated' | 'hands'>;
}

export function* inTurn(source: TrialSource, first: number, end: number): Generator<Trial> {
  for (let index = first; index < end; index++) yield source.play(index);
}

/** All that differs between playing a cash game and playing tournaments. */
export interface TrialPlayer {
  play(index: number, bots: readonly StrategyBot[], finder?: PartingFinder): PlayedTrial;
  /** Only the hands, with a watcher on one of them, counted from 0. `bots` include any `standIn`. */
  watch(
    index: number,
    bots: readonly StrategyBot[],
    hand: number,
    watcher: DecisionWatcher,
    standIn?: Subject,
  ): HandList;
}
