import { boardKey } from '../cards/card.ts';
import { StrategyContext } from '../strategy/context.ts';
import type { Choice, Policy } from '../strategy/policy.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { type Action, aggressionOf } from '../table/action.ts';
import type { Hand } from '../table/hand.ts';
import { buildPots, type Pot } from '../table/pots.ts';
import { isHandOver } from '../table/table-view.ts';
import type { Deal } from './deal.ts';
import {
  chosenFrom,
  type DecisionWatcher,
  type Payout,
  payoutOf,
  type PlayedHand,
  policyOf,
} from './play-hand.ts';

/**
 * A point in a hand whose hole cards are dealt. Rotations, sweep points and the lines of the luck
 * correction mostly pass through the same nodes, so a bot is asked about each only once.
 */
export class DealNode {
  /** It must not change: `after` and `dealt` play on. */
  readonly hand: Hand;
  readonly #memos: Deal['memos'];
  // Among so few, a search is quicker than a map.
  readonly #asked: StrategyBot[] = [];
  readonly #answers: Policy[] = [];
  readonly #moves: number[] = [];
  readonly #children: DealNode[] = [];
  #pots: Pot[] | undefined;
  #payout: Payout | undefined;

  constructor(hand: Hand, memos: Deal['memos']) {
    this.hand = hand;
    this.#memos = memos;
  }

  /** Between two streets, or at the end. */
  get pots(): readonly Pot[] {
    return (this.#pots ??= buildPots(this.hand));
  }

  get context(): StrategyContext {
    return new StrategyContext(this.hand, this.#memos[this.hand.actor]);
  }

  /** At the end of a hand that was played on this deal. */
  payoutOn(deal: Deal): Payout {
    return (this.#payout ??= payoutOf(this.hand, deal));
  }

  policyOf(bot: StrategyBot): Policy {
    const known = this.#asked.indexOf(bot);
    if (known >= 0) return this.#answers[known];
    const policy = policyOf(bot, this.context);
    this.#asked.push(bot);
    this.#answers.push(policy);
    return policy;
  }

  after(action: Action): DealNode {
    const known = this.#moves.indexOf(aggressionOf(action));
    if (known >= 0) return this.#children[known];
    const hand = this.hand.clone();
    hand.act(action);
    return this.#grow(aggressionOf(action), hand);
  }

  /** With the next street of this deal, which has the node's hole cards. */
  dealt(deal: Deal): DealNode {
    const cards = deal.cardsDue(this.hand);
    const known = this.#moves.indexOf(boardKey(cards));
    if (known >= 0) return this.#children[known];
    const hand = this.hand.clone();
    hand.deal(cards);
    return this.#grow(boardKey(cards), hand);
  }

  #grow(move: number, hand: Hand): DealNode {
    const child = new DealNode(hand, this.#memos);
    this.#moves.push(move);
    this.#children.push(child);
    return child;
  }
}

/** Gives what `playHand` gives, and leaves its nodes for those who come after. */
export function playFrom(
  root: DealNode,
  deal: Deal,
  bots: readonly StrategyBot[],
  watch?: DecisionWatcher,
): PlayedHand {
  const choices: Choice[] = [];
  let node = root;
  while (!isHandOver(node.hand)) {
    if (node.hand.phase === 'dealing') {
      node = node.dealt(deal);
      continue;
    }
    const bot = bots[node.hand.actor];
    const policy = node.policyOf(bot);
    const choice = chosenFrom(policy, deal, node.hand);
    watch?.(node.context, policy, choice, bot);
    choices.push(choice);
    node = node.after(choice.action);
  }
  const { winnings, rake } = node.payoutOn(deal);
  return { deal, table: node.hand, choices, winnings, rake };
}
