import { type Action, aggressionOf } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import type { ActionLabel } from './response.ts';

export interface ActionWording extends Omit<ActionLabel, 'index' | 'slot' | 'strategy'> {
  /** The short form that a hand's actions use, such as `raise7.5`. */
  readonly actionName: string;
}

/** How the response names and measures an action of the seat to act. */
export function wordingOf(table: TableView, action: Action): ActionWording {
  const { bigBlind } = table.setup;
  const chips = action.kind === 'raise' ? action.to : action.kind === 'call' ? table.toCall : 0;
  const verb = verbOf(table, action);
  const size = formatBigBlinds(chips, bigBlind);
  return {
    actionName: verb === 'bet' || verb === 'raise' ? verb + size : verb,
    name: chips === 0 ? verb : `${verb} ${size} BB`,
    rawAction: aggressionOf(action),
    amount: chips === 0 ? null : chips,
    amountBb: chips / bigBlind,
    raiseByBb: action.kind === 'raise' ? (chips - table.currentBet) / bigBlind : 0,
  };
}

function verbOf(table: TableView, action: Action): string {
  if (action.kind === 'fold') return 'fold';
  if (action.kind === 'call') return table.toCall === 0 ? 'check' : 'call';
  if (action.to === table.maxRaiseTo) return 'allin';
  return table.currentBet === 0 ? 'bet' : 'raise';
}

/** One decimal, and more where sizes a chip apart would otherwise share a name. */
function formatBigBlinds(chips: number, bigBlind: number): string {
  const decimals = String(bigBlind - 1).length;
  return (chips / bigBlind).toFixed(decimals).replace(/(\.\d+?)0+$/, '$1');
}
