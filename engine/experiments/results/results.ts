import type { SweepMode } from '../../config/experiment.ts';
import type { Interval } from '../../math/estimate.ts';
import type { Split } from '../tally/causes.ts';
import type { StyleStat } from '../../stats/play-style.ts';
import type { PointValues } from '../plan/points.ts';
import type { HandAddress } from '../trials/trial.ts';

/**
 * What a run has shown so far. Rates are for one seat: big blinds per 100 hands, or in tournaments
 * the return on buy-ins in percent. An error or a bound that cannot be estimated yet is infinite,
 * which JSON writes as `null`.
 */
export type MatchResults = SimulationResults | SweepResults;

/** `precision`: every interval was narrow enough. `decided`: the sequential test had a verdict. */
export type StopReason = 'precision' | 'decided';

/** What every kind of run reports. */
export interface CommonResults {
  readonly name: string;
  /** If present, every count of hands in the results is a count of tournaments. */
  readonly countedIn?: 'tournaments';
  /** Played so far; in a sweep, by each point. */
  readonly hands: number;
  readonly plannedHands: number;
  /** The observations: with `sessionHands`, sessions. */
  readonly deals: number;
  /** Present if a cash game is played in sessions. */
  readonly sessionHands?: number;
  readonly complete: boolean;
  /** Present if the stop rule ended the run early. */
  readonly stopped?: StopReason;
  readonly seed: number;
  /** A hash of the outcomes. */
  readonly signature: string;
  /** False if the same files may give other results: a bot is external or unsteady, or drew on entropy. */
  readonly reproducible: boolean;
  /** Present if a plug-in's strategy answered one question in two ways. */
  readonly unsteadyTypes?: readonly string[];
  /** Present if the run was extended. Its intervals then hold however often they are looked at. */
  readonly extended?: true;
  /** Present if any bot is external. */
  readonly external?: readonly ExternalConduct[];
  /** Sentences about faults, and about values or bots that made too little difference to measure. */
  readonly warnings: readonly string[];
}

/** How often an external player or point failed, in all that the run has played. */
export interface ExternalConduct {
  readonly name: string;
  /** Each of these three forfeited a hand. */
  readonly timeouts: number;
  readonly crashes: number;
  readonly badMessages: number;
  /** Each was replaced by the nearest legal action. */
  readonly illegalActions: number;
  /** So were these raises, which ACPC's rules allow. They are no fault. */
  readonly ruleDifferences: number;
  /** Processes that ended with an error after their last decision, which cost no hand. */
  readonly failedExits: number;
  /** Batches given up at `max_forfeits`. Their faults are counted above, but not their hands. */
  readonly stops: number;
  readonly firstFault?: string;
}

export interface SimulationResults extends CommonResults {
  readonly kind: 'simulation';
  readonly players: readonly PlayerResult[];
}

export interface SweepResults extends CommonResults {
  readonly kind: 'sweep';
  readonly mode: SweepMode;
  /** The name of the swept bot. */
  readonly bot: string;
  /** The unchanged bot's value of each swept parameter, in the sweep's order. */
  readonly ownValues: PointValues;
  /** The key of the player or point that deltas are measured from. */
  readonly reference: string;
  readonly points: readonly PointResult[];
  /** The table with the unchanged bot, or the fillers of a round robin. */
  readonly players: readonly PlayerResult[];
  readonly confirmation?: Confirmation;
}

/** The leading point's delta on fresh deals, free of the luck that helped it to lead. */
export interface Confirmation extends Delta {
  /** The point's key. */
  readonly point: string;
  readonly hands: number;
  readonly plannedHands: number;
  readonly changedHands: number;
  readonly fewChanges: boolean;
  /** All its hands are played, and its interval is above zero. */
  readonly confirmed: boolean;
}

/** It has `bbPer100` or `roi`, and `rateOf` gives whichever that is. */
export interface WinRate {
  readonly bbPer100?: number;
  readonly roi?: number;
  readonly stdErr: number;
  readonly ci95: Interval;
}

export const rateOf = ({ bbPer100, roi }: WinRate): number => bbPer100 ?? roi ?? NaN;

/** What only tournaments have. All are fractions, for one seat. */
export interface Finishes {
  /** Of the prize pool. It is the ROI on another scale. */
  readonly prizeShare: number;
  readonly prizeShareCi95: Interval;
  /** From first place down. Seats that tie all count in the better place. */
  readonly places: readonly {
    readonly place: number;
    readonly share: number | null;
    readonly ci95: Interval | null;
  }[];
}

export interface PlayerResult extends WinRate, Partial<Finishes> {
  /** Identifies the player or point within its run. */
  readonly key: string;
  readonly name: string;
  readonly seats: number;
  /** Plain chips won, with the error that counting every hand as independent would give; or every session. */
  readonly raw: WinRate;
  /** The bots differ, but so few deals have shown it that the interval cannot be trusted. */
  readonly fewDifferences: boolean;
  /** A few deals make up most of the variance, so the interval may be too narrow. */
  readonly fewLargeDeals: boolean;
  /** How many times more hands plain play would need for the same error. */
  readonly varianceReduction: number | null;
  /** Fractions; `null` where the chance never came. */
  readonly stats: Readonly<Record<StyleStat, number | null>>;
  readonly statsCi95: Readonly<Record<StyleStat, Interval | null>>;
  /** Empty in tournaments. */
  readonly positions: readonly (WinRate & { readonly position: string })[];
  /** In cash sessions: the win rate by hands into the session. */
  readonly sessionCurve?: readonly SessionStretch[];
  readonly decisions: number;
  /** Decisions whose action had to be changed to a legal one. */
  readonly clamped: number;
  /** Decisions to which no strategy applied, so that the bot checked or folded. */
  readonly undecided: number;
  /** How many decisions each rule made, the most frequent first. */
  readonly rules: readonly { readonly rule: string; readonly count: number }[];
}

/** The same hands of every session, counted from 1. A point also has its delta there. */
export interface SessionStretch {
  readonly firstHand: number;
  readonly lastHand: number;
  readonly bbPer100: number;
  readonly ci95: Interval;
  readonly delta?: number;
  readonly deltaCi95?: Interval;
}

/** `identical`: no decision differed. `unclear`: not yet distinguishable from the reference. */
export type Verdict = 'better' | 'worse' | 'unclear' | 'identical';

export interface Delta {
  readonly delta: number;
  readonly deltaStdErr: number;
  readonly deltaCi95: Interval;
}

export interface PointResult extends PlayerResult, Delta {
  readonly values: PointValues;
  /** Only in a round robin is the reference one of the points. */
  readonly isReference: boolean;
  /** The delta in plain chips, from the same paired deals. */
  readonly rawDelta: Delta;
  /** Hands in which some decision's distribution differs from the reference's. */
  readonly changedHands: number;
  /** Too few deals ended differently for the interval to be trusted. */
  readonly fewChanges: boolean;
  /** Wider than `deltaCi95`: the intervals of all points hold together with 95% confidence. */
  readonly deltaJointCi95: Interval;
  readonly verdict: Verdict;
  /** If unclear: roughly how many more hands a verdict takes, should the delta be as it seems. */
  readonly handsNeeded: number | null;
}

/** The part of a point's delta that comes from hands with one cause. */
export interface DiffRow extends Delta {
  readonly cause: string;
  readonly changedHands: number;
  /** The hands with the largest differences. */
  readonly examples: readonly HandReference[];
}

/** A delta split three ways. The rows of each split add up to it. */
export type BehaviourDiff = Readonly<Record<Split, readonly DiffRow[]>>;

export interface HandReference extends HandAddress {
  readonly position: number;
  /** In a tournament: how many were left. */
  readonly players?: number;
  /** Set in a biggest hand whose position 0 is the big blind, as the last hand's big blind went out. */
  readonly deadSmallBlind?: true;
  readonly bigBlinds: number;
}

/** Big blinds, or buy-ins, won by one seat, from the start of the run. */
export interface WinningsCurve {
  readonly key: string;
  readonly name: string;
  readonly steps: readonly {
    readonly hands: number;
    readonly won: number;
    readonly ci95: Interval;
  }[];
}
