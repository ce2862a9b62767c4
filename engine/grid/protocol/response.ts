/** The v2 response. Amounts whose names end in `Bb`, and all EVs, are in big blinds. */

import type { Street } from '../../table/action.ts';

/** 0 folds, 1 checks or calls, 2 to 9 are raise sizes and 10 is all-in. */
export const SLOT_COUNT = 11;

export const WEIGHT_TYPES = ['uniform', 'reach'] as const;
export type WeightType = (typeof WEIGHT_TYPES)[number];

export interface Valued {
  readonly ev: number | null;
  /** Absent from files that give no error. */
  readonly evStdErr?: number | null;
}

export interface GridAction extends Valued {
  readonly actionName: string;
  readonly probability: number;
  readonly ev_raw?: number | null;
  readonly ev_rank?: number;
  readonly action_quality?: string;
}

export interface GridCombo {
  readonly combo: string;
  readonly reach: number;
  readonly actions: readonly GridAction[];
}

export interface GridCell extends Valued {
  readonly handName: string;
  /** By slot. */
  readonly strategy: readonly number[];
  readonly reach: number;
  readonly actions: readonly GridAction[];
  readonly combos: readonly GridCombo[];
}

export interface ActionLabel {
  readonly index: number;
  readonly slot: number;
  readonly name: string;
  /** −1 folds, 0 checks or calls, and any other number is the street total of a raise. */
  readonly rawAction: number;
  readonly amount: number | null;
  readonly amountBb: number;
  readonly raiseByBb: number;
  readonly strategy: number;
}

export interface HistoryEntry {
  readonly isDeal: boolean;
  readonly playerSeat: number;
  readonly position: string;
  readonly label: string;
  readonly rawAction: number;
  readonly amountBb: number;
  readonly raiseByBb: number;
  readonly potBeforeBb: number;
  readonly potAfterBb: number;
  readonly callFacingBb: number;
  readonly streetSpentBb: number;
  readonly totalSpentBb?: number;
}

export interface SeatState {
  readonly position: string;
  readonly stack: number;
  readonly startStack: number;
  readonly committed: number;
  readonly folded: boolean;
  readonly allIn: boolean;
}

export interface TableState {
  readonly street: Street;
  readonly pot: number;
  readonly chipsPerBb: number;
  readonly board: readonly string[];
  readonly actingPlayer: number;
  /** In ascending order of the client's seat numbers. */
  readonly players: readonly SeatState[];
  readonly actingContext: {
    readonly streetStartPotBb: number;
    readonly potBeforeBb: number;
    readonly callFacingBb: number;
    readonly streetSpentBb: number;
  };
  /** In the order of `players`, and empty unless the request has payouts. */
  readonly icmEquityBb: readonly number[];
  readonly squidEquityBb: readonly number[];
  readonly bountyBb: readonly number[];
}

export interface ObsDebug {
  /** By slot: 1 where it is on offer. */
  readonly actionMask: readonly number[];
  /** By slot: its `rawAction`. */
  readonly actionSizes: readonly (number | null)[];
  readonly gameTags: readonly string[];
  readonly boardCards: readonly number[];
  readonly round: number;
  /** How many numbers encode a decision, for a served program or in an export. */
  readonly observationSize: number;
  /** The raise sizes that had no slot of their own. */
  readonly mergedSizes: readonly { readonly from: number; readonly into: number }[];
  readonly evMethod: 'none' | 'exact' | 'monte_carlo';
  readonly evRounds: number;
  /** A sentence for each place where something had to stand in for something else. */
  readonly notes: readonly string[];
}

/** What a grid from any source holds: a v1 response, or another program's v2, may hold no more. */
export interface GridDocument {
  /** All 169 cells, row by row from AA; none when nobody is to act. */
  readonly hands: readonly GridCell[];
  readonly overallStrategy: readonly number[];
  readonly overallReach: number;
  readonly gridWeightType: WeightType;
  readonly computeTimeMs?: number;
  readonly stateRender?: string;
  readonly strategyProfileConfig?: Readonly<Record<string, unknown>>;
}

export interface GridResponse extends GridDocument {
  readonly currentPlayer: number;
  readonly numBoardCards: number;
  readonly numCombos: number;
  readonly pendingDeal: '' | Street;
  readonly gameFinished?: boolean;
  readonly tableState: TableState;
  readonly actionLabels: readonly ActionLabel[];
  readonly actionHistory: readonly HistoryEntry[];
  readonly stateRender: string;
  readonly obsDebug: ObsDebug;
  readonly strategyProfileConfig: { readonly showLabels: boolean };
  /** The host adds this and the timings: the engine has no clock and no MD5. */
  readonly modelMd5?: string;
  readonly inferenceTimeMs?: number;
}
