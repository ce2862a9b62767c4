import type { Choice, Policy } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { type Action, CALL, FOLD, raiseTo } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { legalRaise, potRaiseTo } from '../shared/sizing.ts';
import { cardBlind } from './card-blind.ts';

export const random = defineStrategy({
  type: 'random',
  summary: 'Takes each open kind of action equally often, raising the minimum, the pot or all-in.',
  parameters: {},
  create: () => cardBlind(uniformPolicy),
});

/** By the number of kinds of action that are open, less one. */
const PASSIVE = [1, 2, 3].map((kinds) => ({
  fold: { action: FOLD, probability: 1 / kinds, rule: 'random_fold' },
  call: { action: CALL, probability: 1 / kinds, rule: 'random_call' },
}));

function uniformPolicy(table: TableView): Policy {
  const mayFold = table.toCall > 0;
  const kinds = 1 + Number(mayFold) + Number(table.canRaise);
  const { fold, call } = PASSIVE[kinds - 1];
  if (!table.canRaise) return mayFold ? [fold, call] : [call];
  const least = raising(raiseTo(table.minRaiseTo), kinds);
  const pot = raising(legalRaise(table, potRaiseTo(table, 1)), kinds);
  const allIn = raising(raiseTo(table.maxRaiseTo), kinds);
  return mayFold ? [fold, call, least, pot, allIn] : [call, least, pot, allIn];
}

function raising(action: Action, kinds: number): Choice {
  return { action, probability: 1 / (3 * kinds), rule: 'random_raise' };
}
