import type { Action } from '../table/action.ts';

/** What a solution says at one decision. Lists are by place in `combos`, after the action if any. */
export interface SolvedDecision {
  readonly actions: readonly Action[];
  /** The holdings that the actor began with and that the board leaves, in order. */
  readonly combos: Uint16Array;
  readonly reach: Float64Array;
  /** How much of the opponent's reach each meets. */
  readonly met: Float64Array;
  readonly mixes: readonly Float64Array[];
  /** Chips won over the whole hand, by playing on as well as can be. NaN if nothing is met. */
  readonly evs: readonly Float64Array[];
}

/** Of a holding's best action; the first of equals. */
export function bestActionOf(evs: SolvedDecision['evs'], place: number): number {
  return evs.reduce((best, row, action) => (row[place] > evs[best][place] ? action : best), 0);
}
