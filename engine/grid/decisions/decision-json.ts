// Apart from the code, since the library's types must not need zod.

import type { Comparison } from '../../strategy/policy.ts';
import type { GridRequest } from '../protocol/request-json.ts';

type Table = GridRequest['hand'];

/** A strategy_grid request in which the seat to act has `hole_cards`, such as `AhKd`. */
export type DecisionRequest = Omit<GridRequest, 'hand'> & {
  hand: Omit<Table, 'players'> & {
    players: { seat_no: number; stack: number; hole_cards?: string | string[] | null }[];
  };
};

export interface Reason {
  readonly rule: string;
  /** Of the whole decision, so that an action's reasons add up to its own. */
  readonly probability: number;
  /** The tests behind the rule, the deciding one first. */
  readonly compared: readonly Comparison[];
  readonly figures: Readonly<Record<string, number>>;
  /** Whether the action had to be changed to make it legal. */
  readonly clamped: boolean;
}

export interface DecidedAction {
  /** As in a grid, such as `call` or `raise7.5`. */
  readonly actionName: string;
  /** −1 folds, 0 checks or calls, and any other is the total raised to, in chips. */
  readonly rawAction: number;
  readonly probability: number;
  /** That of the likeliest reason. */
  readonly rule: string;
  /** The likeliest first. */
  readonly reasons: readonly Reason[];
}

export interface Decision {
  readonly holeCards: string;
  /** Such as `BTN`. */
  readonly position: string;
  readonly street: string;
  /** Those that the bot may take, from passive to aggressive. */
  readonly actions: readonly DecidedAction[];
}
