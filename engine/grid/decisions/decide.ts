import { formatCards } from '../../cards/card.ts';
import { policyOf } from '../../play/play-hand.ts';
import { HoldingMemo, StrategyContext } from '../../strategy/context.ts';
import { type Choice, type Policy, totalProbability } from '../../strategy/policy.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { aggressionOf } from '../../table/action.ts';
import { positionNameIn } from '../../table/hand-setup.ts';
import type { TableView } from '../../table/table-view.ts';
import { wordingOf } from '../protocol/action-wording.ts';
import type { DecidedAction, Decision, Reason } from './decision-json.ts';
import type { Question } from './decision-request.ts';

export function decide(bot: StrategyBot, { hand, hole }: Question): Decision {
  const policy = policyOf(bot, new StrategyContext(hand, new HoldingMemo(hole)));
  return {
    holeCards: formatCards(hole),
    position: positionNameIn(hand.setup, hand.actor),
    street: hand.street,
    actions: actionsOf(policy, hand),
  };
}

/** One for each action, however many rules lead to it. */
export function actionsOf(policy: Policy, table: TableView): DecidedAction[] {
  const rawActions = new Set(policy.map(({ action }) => aggressionOf(action)));
  return Array.from(rawActions, (rawAction) => {
    const choices = policy.filter(({ action }) => aggressionOf(action) === rawAction);
    const reasons = choices.map(reasonOf).sort((one, other) => other.probability - one.probability);
    return {
      actionName: wordingOf(table, choices[0].action).actionName,
      rawAction,
      probability: Math.min(1, totalProbability(choices)),
      rule: reasons[0].rule,
      reasons,
    };
  });
}

function reasonOf({ rule, probability, compared = [], figures, clamped = false }: Choice): Reason {
  return { rule, probability, compared, figures: { ...figures }, clamped };
}
