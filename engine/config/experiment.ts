/**
 * Configuration goes from text to plain data and back. `toml/` keeps the place of every value,
 * `read/` checks a file and resolves it to the types here or to a bot, and `write/` turns those
 * into TOML again. `edit/` changes one value and keeps the user's comments; `assist/` completes and
 * explains a file that is still being typed.
 */

import type { BotSpec } from '../strategy/bot-spec.ts';
import type { ParameterValue } from '../strategy/parameters.ts';
import type { TournamentRules } from '../table/tournament-rules.ts';

/** Play at one table, as plain data, valid and with every bot inlined. Most runs are made of these. */
export type MatchSpec = Simulation | Sweep;

export interface Game {
  readonly smallBlind: number;
  readonly bigBlind: number;
  readonly ante: number;
  readonly bigBlindAnte: number;
  /** In chips; 0 for none. */
  readonly straddle: number;
  readonly rakePercent: number;
  /** 0 for no cap. */
  readonly rakeCap: number;
  /** One for each seat, by position from the left of the button. Restored for every hand. */
  readonly stacks: readonly number[];
  /** Hands, or tournaments, for each point, before rounding up to whole deals. */
  readonly hands: number;
  readonly seed: number;
  readonly duplicate: boolean;
  readonly shuffleSeats: boolean;
  readonly luckCorrection: boolean;
  /** Absent for the quick one. */
  readonly luckMethod?: 'thorough';
  /** Bots remember for so many hands, and no longer than a tournament. Absent, they never do. */
  readonly sessionHands?: number;
  /** Set if a command was told to play without the sessions that its bots would have had. */
  readonly isDeniedSessions?: true;
  /** Drawn when a run starts, if a bot asks for decisions that cannot be foreseen from the seed. */
  readonly entropy?: number;
  /** Set when a run is made longer after its results could be seen. */
  readonly isExtended?: true;
  /** With this, `stacks` are those at the start, and the stakes above are the first level's. */
  readonly tournament?: Pick<TournamentRules, 'payouts' | 'levels' | 'hasDeadButton'>;
}

/** What the length of a run is counted in. */
export const trialsOf = ({ tournament }: Game): string => (tournament ? 'tournaments' : 'hands');

/** Ends a run before it has used all its hands. */
export interface StopRule {
  /** The half-width that every interval must reach, in bb/100 or ROI points; 0 for no such target. */
  readonly precision: number;
  /** Stop at a verdict, with intervals that hold however often they are looked at. */
  readonly sequential: boolean;
  /** The rule does not apply before this many have been played. */
  readonly minHands: number;
}

export interface Player {
  readonly name: string;
  readonly bot: BotSpec;
}

export interface Simulation {
  readonly kind: 'simulation';
  readonly name: string;
  readonly game: Game;
  readonly stop?: StopRule;
  /** The counts add up to the number of seats. */
  readonly players: readonly (Player & { readonly count: number })[];
}

export type SweepMode = 'vs_baseline' | 'round_robin';

/** A seat that the swept bot takes. */
export const TUNED = 'tuned';

export interface SweptParameter {
  /** As `withSetting` takes it, with any alias replaced by the declared name. */
  readonly path: string;
  /** Distinct and valid, in the order given. */
  readonly values: readonly ParameterValue[];
  /** What the unchanged bot has. */
  readonly ownValue: ParameterValue;
}

export interface Sweep {
  readonly kind: 'sweep';
  readonly name: string;
  readonly game: Game;
  readonly stop?: StopRule;
  readonly mode: SweepMode;
  /** Whether the best point is played again on fresh deals. */
  readonly confirm: boolean;
  /** Unchanged. A point is this bot with one value of each parameter. */
  readonly bot: BotSpec;
  readonly parameters: readonly SweptParameter[];
  /** Whole bots as the points. A sweep has either these or parameters. */
  readonly challengers: readonly Player[];
  /**
   * `vs_baseline`: every seat, at least one of them tuned. `round_robin`: only the fillers that sit
   * with the points; either none, or as many as the points leave seats.
   */
  readonly lineup: readonly (Player | typeof TUNED)[];
  /** Where the leader is played afterwards. */
  readonly gauntlet?: Panel;
}

export const opponentsIn = (lineup: Sweep['lineup']): Player[] =>
  lineup.filter((seat) => seat !== TUNED);

export const asPlayer = (bot: BotSpec): Player => ({ name: bot.name, bot });

/** Tables of opponents at which a bot is judged. They are all cash games, or all tournaments. */
export interface Panel {
  readonly name: string;
  /** At each table, unless the run says otherwise. */
  readonly hands: number;
  readonly tables: readonly PanelTable[];
}

export interface PanelTable {
  readonly name: string;
  /** In the pooled result, against those of the other tables. */
  readonly weight: number;
  /** Only its stakes, stacks and prizes count: see `gameAt`. */
  readonly game: Game;
  readonly lineup: Sweep['lineup'];
}
