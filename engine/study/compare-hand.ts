import { makeHolding } from '../cards/card.ts';
import { sum } from '../math/sum.ts';
import { policyOf } from '../play/play-hand.ts';
import { HoldingMemo, StrategyContext } from '../strategy/context.ts';
import type { Policy } from '../strategy/policy.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import type { Action } from '../table/action.ts';
import { withAssumedStacks } from '../table/assumed-stacks.ts';
import { actionOf, type HandRecord, stepThrough } from '../table/hand-record.ts';
import { positionNameIn } from '../table/hand-setup.ts';
import type { ComparedDecision } from './comparison-tally.ts';

const KINDS = ['fold', 'call', 'raise'] as const;

const chanceOf = (policy: Policy, kind: Action['kind']): number =>
  Math.min(
    1,
    sum(policy.map(({ action, probability }) => (action.kind === kind ? probability : 0))),
  );

/**
 * Asks the bot at each decision of the wanted positions whose cards are known. The hand goes on as it
 * was recorded, whatever the bot answers. `depth` is for unknown stacks, in big blinds.
 */
export function compareHand(
  bot: StrategyBot,
  record: HandRecord,
  isWanted: (position: number) => boolean,
  depth?: number,
): ComparedDecision[] {
  const memos = record.holes.map(([one, other], position) =>
    one !== null && other !== null && isWanted(position)
      ? new HoldingMemo(makeHolding(one, other))
      : undefined,
  );
  if (memos.every((memo) => memo === undefined)) return [];
  const decisions: ComparedDecision[] = [];
  for (const table of stepThrough(withAssumedStacks(record, depth))) {
    const actionIndex = table.actions.length;
    const played = record.actions.at(actionIndex);
    const memo = table.phase === 'betting' ? memos[table.actor] : undefined;
    if (played === undefined || memo === undefined) continue;
    const policy = policyOf(bot, new StrategyContext(table, memo));
    const chances = KINDS.map((kind) => chanceOf(policy, kind));
    const likeliest = policy.reduce((best, one) =>
      one.probability > best.probability ? one : best,
    );
    decisions.push({
      actionIndex,
      position: played.position,
      positionName: positionNameIn(record.setup, played.position),
      street: played.street,
      played: played.kind,
      policy,
      rule: likeliest.rule,
      agreement: chances[KINDS.indexOf(actionOf(played).kind)],
      selfAgreement: sum(chances.map((chance) => chance * chance)),
    });
  }
  return decisions;
}
