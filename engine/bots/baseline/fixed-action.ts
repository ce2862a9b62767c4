import { always } from '../../strategy/policy.ts';
import { defineStrategy, type StrategyType } from '../../strategy/registry.ts';
import { type Action, CALL, FOLD } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { legalRaise, potRaiseTo } from '../shared/sizing.ts';
import { cardBlind } from './card-blind.ts';

function fixedAction(
  type: string,
  summary: string,
  actionAt: (table: TableView) => Action,
): StrategyType {
  return defineStrategy({
    type,
    summary,
    parameters: {},
    create: () => cardBlind((table) => always(actionAt(table), type)),
  });
}

export const alwaysFold = fixedAction(
  'always_fold',
  'Folds to any bet, and checks when that is free.',
  () => FOLD,
);

export const alwaysCall = fixedAction('always_call', 'Checks or calls with any hand.', () => CALL);

export const alwaysRaise = fixedAction(
  'always_raise',
  'Bets or raises the pot with any hand, and calls where it may not raise.',
  (table) => (table.canRaise ? legalRaise(table, potRaiseTo(table, 1)) : CALL),
);
