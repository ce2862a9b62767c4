import { classOf } from '../../ranges/combos.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import { ABSTENTION, type Choice, holds } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { type Action, CALL, FOLD } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { sharingPolicies } from '../gen1/alike-holdings.ts';
import { chartRaiseTo } from '../gen1/chart-page.ts';
import { above } from '../shared/comparisons.ts';
import { isUnopened, largestBlind } from '../shared/preflop.ts';
import { committingRaise } from '../shared/sizing.ts';
import { effectiveStack } from '../shared/situation.ts';
import { preflopBeliefs } from './beliefs.ts';
import { Observer } from './observer.ts';
import { PREFLOP_PARAMETERS, type PreflopValues } from './preflop-parameters.ts';
import { worthOf } from './preflop-worth.ts';
import type { Profile } from './profile.ts';
import { type AnswersOf, rivalsAt } from './rivals.ts';

export const learningPreflop = defineStrategy({
  type: 'g4_preflop',
  summary:
    'Goes ahead of a chart, and overrules it where what it has learnt of the opponents favours an action.',
  learns: true,
  parameters: PREFLOP_PARAMETERS,
  create: (values) => {
    const observer = new Observer(values);
    const profilesAt = (context: StrategyContext): readonly Profile[] | undefined =>
      context.table.street === 'preflop' ? observer.profilesAt(context) : undefined;
    const choiceAt = (context: StrategyContext): Choice | undefined => {
      const profiles = profilesAt(context);
      return profiles && overruling(context, profiles, values);
    };
    return sharingPolicies({
      learning: observer.learning,
      isApplicable: (context) => choiceAt(context) !== undefined,
      policy: (context) => {
        const choice = choiceAt(context);
        return choice ? [choice] : ABSTENTION;
      },
      beliefs: (context) => {
        const profiles = profilesAt(context);
        return profiles && preflopBeliefs(context.table, profiles);
      },
    });
  },
});

/**
 * A chart knows more than the reckoning does about typical players. So the best action is taken only
 * if the reckoning favours it clearly more against these opponents than against typical ones.
 */
function overruling(
  { table, hole }: StrategyContext,
  profiles: readonly Profile[],
  values: PreflopValues,
): Choice | undefined {
  const actions = actionsAt(table, values);
  if (actions.length < 2) return undefined;
  const worthsBy = (answersOf: AnswersOf): number[] => {
    const rivals = rivalsAt(table, answersOf, values.range_position_exponent);
    const reckoning = { table, hand: classOf(hole), rivals, values };
    return actions.map((action) => {
      if (action.kind === 'raise') return worthOf(reckoning, action.to, 'toRaise');
      const total = table.bets[table.actor] + table.toCall;
      return action.kind === 'call' ? worthOf(reckoning, total, 'toCall') : 0;
    });
  };
  const worths = worthsBy((position, situation) => profiles[position].answersIn(situation));
  const best = worths.indexOf(Math.max(...worths));
  const leadIn = (all: readonly number[]): number =>
    (all[best] - Math.max(...all.toSpliced(best, 1))) / table.pot;
  const action = actions[best];
  const lead = above('lead', leadIn(worths), values[`${action.kind}_lead`]);
  if (!holds(lead)) return undefined;
  const usual = worthsBy((position, situation) => profiles[position].typical[situation]);
  const shift = above('learnt_shift', lead.value - leadIn(usual), values.least_shift);
  if (!holds(shift)) return undefined;
  const figures = Object.fromEntries(
    actions.map(({ kind }, at) => [`${kind}_worth`, worths[at] / largestBlind(table)]),
  );
  return { action, probability: 1, rule: ruleFor(action, table), compared: [shift, lead], figures };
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
