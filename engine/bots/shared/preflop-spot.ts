import type { Holding } from '../../cards/card.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { percentileOf } from './preflop.ts';
import { committingRaise } from './sizing.ts';

export interface PreflopSpot {
  readonly table: TableView;
  readonly hole: Holding;
  readonly figures: { readonly percentile: number };
}

export function preflopSpot({ table, hole }: StrategyContext): PreflopSpot {
  return { table, hole, figures: { percentile: percentileOf(hole) } };
}

/** A hand that is good enough to raise is good enough to call where it may not. */
export function raiseOrCall(table: TableView, wanted: number, allInShare: number): Action {
  return table.canRaise ? committingRaise(table, wanted, allInShare) : CALL;
}
