import { classOf } from '../../ranges/combos.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import { type Choice, holds, type Policy } from '../../strategy/policy.ts';
import { type Action, CALL, FOLD } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { chartRaiseTo } from '../gen1/chart-page.ts';
import { above } from '../shared/comparisons.ts';
import { isUnopened, largestBlind } from '../shared/preflop.ts';
import { effectiveStack } from '../shared/situation.ts';
import { committingRaise } from '../shared/sizing.ts';
import type { PreflopValues } from './preflop-parameters.ts';
import { worthOf } from './preflop-worth.ts';
import type { Profile } from './profile.ts';
import { type AnswersOf, rivalsAt } from './rivals.ts';

/**
 * The chart knows more about typical players than the reckoning does. So its choice gives way only to
 * an action that is worth more, and clearly more so against these opponents than against typical ones.
 */
export function overruled(
  chart: Policy,
  { table, hole }: StrategyContext,
  profiles: readonly Profile[],
  values: PreflopValues,
): Policy {
  const actions = actionsAt(table, values);
  const worthsBy = (answersOf: AnswersOf): number[] => {
    const rivals = rivalsAt(table, answersOf, values.opening_position_exponent);
    const reckoning = { table, hand: classOf(hole), rivals, values };
    return actions.map((action) => {
      if (action.kind === 'raise') return worthOf(reckoning, action.to, 'toRaise');
      const total = table.bets[table.actor] + table.toCall;
      return action.kind === 'call' ? worthOf(reckoning, total, 'toCall') : 0;
    });
  };
  const worths = worthsBy((position, situation) => profiles[position].answersIn(situation));
  const bestFirst = [...actions.keys()].sort((one, other) => worths[other] - worths[one]);
  let usual: number[] | undefined;

  return chart.map((choice): Choice => {
    const own = actions.findIndex(({ kind }) => kind === choice.action.kind);
    for (const at of own < 0 ? [] : bestFirst) {
      const action = actions[at];
      const leadIn = (all: readonly number[]): number => (all[at] - all[own]) / table.pot;
      const lead = above('lead', leadIn(worths), values[`${action.kind}_lead`]);
      if (!holds(lead)) continue;
      usual ??= worthsBy((position, situation) => profiles[position].typical[situation]);
      const shift = above('learnt_shift', lead.value - leadIn(usual), values.least_shift);
      if (!holds(shift)) continue;
      const figures = Object.fromEntries(
        actions.map(({ kind }, one) => [`${kind}_worth`, worths[one] / largestBlind(table)]),
      );
      const { probability } = choice;
      return {
        action,
        probability,
        rule: ruleFor(action, table),
        compared: [shift, lead],
        figures,
      };
    }
    return choice;
  });
}

/** It never limps first in. */
function actionsAt(table: TableView, values: PreflopValues): Action[] {
  const actions: Action[] = table.toCall > 0 ? [FOLD] : [];
  if (!isUnopened(table) || table.toCall === 0) actions.push(CALL);
  if (table.canRaise && effectiveStack(table) > table.currentBet) {
    actions.push(committingRaise(table, chartRaiseTo(table, values), values.all_in_share));
  }
  return actions;
}

function ruleFor({ kind }: Action, table: TableView): string {
  if (kind === 'fold') return 'learnt_fold';
  if (kind === 'call') return table.raises > 0 ? 'learnt_defence' : 'learnt_limp';
  if (table.raises > 0) return 'learnt_reraise';
  return isUnopened(table) ? 'learnt_steal' : 'learnt_isolation';
}
