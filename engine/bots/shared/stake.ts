import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { raiseOrCall } from './preflop-spot.ts';
import { effectiveStack, winnablePot } from './situation.ts';

/** Meeting a raise before the flop that is so large that the rest of the chips will follow. */

export interface AllInShare {
  readonly all_in_share: number;
}

/** Whether the raise leaves only folding or playing for stacks. */
export function facesAllIn(table: TableView, values: AllInShare): boolean {
  if (table.raises === 0) return false;
  return (
    table.stacks[table.aggressor] === 0 ||
    table.currentBet > values.all_in_share * effectiveStack(table)
  );
}

/** The street total at which this seat or the raiser is all-in. */
export function stakeOf({ aggressor, bets, stacks, maxRaiseTo }: TableView): number {
  return Math.min(maxRaiseTo, bets[aggressor] + stacks[aggressor]);
}

/** The pot odds of playing for that whole stake. */
export function stakeOdds(table: TableView): number {
  const stake = stakeOf(table);
  const risk = stake - table.bets[table.actor];
  return risk / (winnablePot(table) + risk + Math.max(0, stake - table.currentBet));
}

export function playForStake(table: TableView, values: AllInShare): Action {
  const stake = stakeOf(table);
  return stake > table.currentBet ? raiseOrCall(table, stake, values.all_in_share) : CALL;
}
