import type { Holding } from '../../cards/card.ts';
import { CLASS_COMBOS, CLASS_COUNT, classOf, COMBO_COUNT } from '../../ranges/combos.ts';
import { PREFLOP_RANKING } from '../../ranges/preflop-ranking.ts';
import { isAggressive } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { NOBODY } from './situation.ts';

const PERCENTILES = percentilesByClass();

function percentilesByClass(): Float64Array {
  const percentiles = new Float64Array(CLASS_COUNT);
  let better = 0;
  for (const handClass of PREFLOP_RANKING) {
    percentiles[handClass] = better / COMBO_COUNT;
    better += CLASS_COMBOS[handClass].length;
  }
  return percentiles;
}

/** The share of starting hands that rank above this one: 0 for aces. */
export const percentileOf = (hole: Holding): number => PERCENTILES[classOf(hole)];

/** The big blind, or the straddle where there is one: the unit of preflop sizes. */
export function largestBlind({ setup: { bigBlind, blinds } }: TableView): number {
  let largest = bigBlind;
  for (let at = 0; at < blinds.length; at++) largest = Math.max(largest, blinds[at]);
  return largest;
}

/** How many seats get their first preflop turn after this one: 2 for the button, 0 for the big blind. */
export function seatsBehind({ setup }: Pick<TableView, 'setup'>, position: number): number {
  const seats = setup.stacks.length;
  return seats - 1 - ((position - setup.firstToAct + seats) % seats);
}

export const isBlind = ({ setup, actor }: TableView): boolean => setup.blinds[actor] > 0;

/** Whether everyone before this seat has folded. */
export const isUnopened = (table: TableView): boolean => table.raises === 0 && table.callers === 0;

/** The first seat to raise, or `NOBODY`. */
export function openerOf({ actions }: TableView): number {
  return actions.find(isAggressive)?.position ?? NOBODY;
}

export function hasRaised({ actions, actor }: TableView): boolean {
  return actions.some((action) => action.position === actor && isAggressive(action));
}
