/**
 * A hand is played from a `Deal`, which fixes all of its chance beforehand: the cards, and the
 * numbers that settle mixed decisions. Two bots that get the same deal thus differ only by their
 * play. A tournament is a run of such hands, and `luck/` takes out of a result what the cards alone
 * explain.
 */

import { BotError } from '../problems/bot-error.ts';
import { messageOf } from '../problems/diagnostic.ts';
import { StrategyContext } from '../strategy/context.ts';
import type { Policies } from '../strategy/policies.ts';
import { type Choice, type Policy, sample } from '../strategy/policy.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import type { ContextOf } from '../strategy/strategy.ts';
import type { HandRecord } from '../table/hand-record.ts';
import type { HandSetup } from '../table/hand-setup.ts';
import { Hand } from '../table/hand.ts';
import { settle } from '../table/pots.ts';
import type { TableView } from '../table/table-view.ts';
import type { Deal } from './deal.ts';

export interface PlayedHand {
  readonly deal: Deal;
  /** The table when the hand was over. */
  readonly table: TableView;
  /** One for each of the table's actions. */
  readonly choices: readonly Choice[];
  /** Chips won, or lost if negative, by position. */
  readonly winnings: readonly number[];
  readonly rake: number;
}

/** Sees each decision before it is played. What the actor remembers is in `bot`, not in `context`. */
export type DecisionWatcher = (
  context: StrategyContext,
  policy: Policy,
  choice: Choice,
  bot: StrategyBot,
) => void;

/** Plays a deal with a bot in each position. */
export function playHand(
  setup: HandSetup,
  deal: Deal,
  bots: readonly StrategyBot[],
  watch?: DecisionWatcher,
): PlayedHand {
  const hand = new Hand(setup);
  const choices: Choice[] = [];
  while (hand.phase === 'betting' || hand.phase === 'dealing') {
    if (hand.phase === 'dealing') {
      hand.deal(deal.cardsDue(hand));
      continue;
    }
    const context = new StrategyContext(hand, deal.memos[hand.actor]);
    const policy = policyOf(bots[hand.actor], context);
    const choice = chosenFrom(policy, deal, hand);
    watch?.(context, policy, choice, bots[hand.actor]);
    choices.push(choice);
    hand.act(choice.action);
  }
  const { winnings, rake } = payoutOf(hand, deal);
  return { deal, table: hand, choices, winnings, rake };
}

export type Payout = Pick<PlayedHand, 'winnings' | 'rake'>;

export function payoutOf(table: TableView, deal: Deal): Payout {
  const { finishingStacks, rake } = settle(table, deal.handValue);
  const winnings = finishingStacks.slice();
  for (let position = 0; position < table.seats; position++) {
    winnings[position] -= table.setup.stacks[position];
  }
  return { winnings, rake };
}

export function policyOf(bot: StrategyBot, context: StrategyContext): Policy {
  try {
    return bot.policy(context);
  } catch (cause) {
    throw failureOf(bot, context.table, cause);
  }
}

export function policiesOf(
  bot: StrategyBot,
  table: TableView,
  combos: Uint16Array,
  contextOf: ContextOf,
  withReasons = false,
): Policies {
  try {
    return bot.policies(table, combos, contextOf, withReasons);
  } catch (cause) {
    throw failureOf(bot, table, cause);
  }
}

function failureOf({ name }: StrategyBot, { street }: TableView, cause: unknown): BotError {
  return new BotError(`bot "${name}" failed on the ${street}: ${messageOf(cause)}`, { cause });
}

export function chosenFrom(policy: Policy, deal: Deal, table: TableView): Choice {
  return policy.length === 1 ? policy[0] : sample(policy, deal.fractionFor(table));
}

export function recordOf(played: PlayedHand, players: readonly string[]): HandRecord {
  const { setup, board, actions } = played.table;
  const finishingStacks = played.winnings.map((won, position) => setup.stacks[position] + won);
  const { holes } = played.deal;
  return { setup, holes, board, actions, finishingStacks, rake: played.rake, players };
}
