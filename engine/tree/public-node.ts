/**
 * The public tree is a hand as an onlooker sees it: a node for each run of actions and board cards,
 * with nobody's cards in it. What a seat may hold is a `Reach` beside the node. Where a known bot
 * acts, its policies split that reach among the branches, and where the hand ends, two reaches meet
 * in a `Showdown`. So one walk does the work of every deal. Nodes are made as they are visited.
 */

import type { Card } from '../cards/card.ts';
import { sum } from '../math/sum.ts';
import { policiesOf, policyOf } from '../play/play-hand.ts';
import type { Combo } from '../ranges/combos.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { StrategyContext } from '../strategy/context.ts';
import type { Policies } from '../strategy/policies.ts';
import type { Policy } from '../strategy/policy.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { type Action, aggressionOf } from '../table/action.ts';
import type { Hand } from '../table/hand.ts';
import type { ComboMemos } from './combo-memos.ts';
import type { Reach } from './reach.ts';
import { type Split, splitReach } from './split.ts';

/** A complete board, with the memos for the streets that it adds. */
export interface Runout {
  readonly board: readonly Card[];
  readonly memos: ComboMemos;
}

/** A point in a hand, at which one bot can be asked what it would do. It keeps what it is told. */
export class PublicNode {
  /** It must not change: clone it to play on. */
  readonly hand: Hand;
  readonly #bot: StrategyBot;
  readonly #memos: ComboMemos;
  #policies: Map<Combo, Policy> | undefined;
  /** The combos whose policies are sure to have their reasons. */
  #reasoned: Set<Combo> | undefined;
  #children: Map<number, PublicNode> | undefined;
  #dealt: { readonly runout: Runout; readonly node: PublicNode } | undefined;

  constructor(hand: Hand, bot: StrategyBot, memos: ComboMemos) {
    this.hand = hand;
    this.#bot = bot;
    this.#memos = memos;
  }

  /** How many policies this node and the rest of its street hold. */
  get size(): number {
    const below = Array.from(this.#children?.values() ?? [], (child) => child.size);
    return (this.#policies?.size ?? 0) + sum(below);
  }

  policyOf(combo: Combo): Policy {
    this.#policies ??= new Map();
    let policy = this.#policies.get(combo);
    if (policy === undefined) {
      policy = policyOf(this.#bot, this.#contextOf(combo));
      this.#policies.set(combo, policy);
    }
    return policy;
  }

  /** One for each combo. The bot is asked about all that are new in one question. */
  policiesOf(combos: Uint16Array, withReasons = false): Policy[] {
    const known = (this.#policies ??= new Map<Combo, Policy>());
    const reasoned = withReasons ? (this.#reasoned ??= new Set()) : undefined;
    const unknown = combos.filter((combo) => !(reasoned ?? known).has(combo));
    if (unknown.length > 0) {
      const { byGroup, groups } = this.#ask(unknown, withReasons);
      for (let at = 0; at < unknown.length; at++) {
        known.set(unknown[at], byGroup[groups[at]]);
        reasoned?.add(unknown[at]);
      }
    }
    const policies: Policy[] = [];
    for (let at = 0; at < combos.length; at++) policies.push(known.get(combos[at]) as Policy);
    return policies;
  }

  /** Where the bot takes the reach of the seat to act. None of this is kept. */
  split(reach: Reach): Split {
    const live = reach.without(this.hand.board);
    return splitReach(live, this.#ask(live.combos));
  }

  assumedRange(combo: Combo): HandRange | undefined {
    return this.#bot.assumedRange(this.#contextOf(combo));
  }

  /** The same point as the root of a tree that can be dropped, so that a kept node never grows. */
  offshoot(): PublicNode {
    return new PublicNode(this.hand, this.#bot, this.#memos);
  }

  after(action: Action): PublicNode {
    this.#children ??= new Map();
    const key = aggressionOf(action);
    let child = this.#children.get(key);
    if (child === undefined) {
      const hand = this.hand.clone();
      hand.act(action);
      this.#children.set(key, (child = new PublicNode(hand, this.#bot, this.#memos)));
    }
    return child;
  }

  /** Only the latest run-out's streets are kept. */
  afterDeal(runout: Runout): PublicNode {
    if (this.#dealt?.runout !== runout) {
      const hand = this.hand.clone();
      hand.deal(runout.board.slice(hand.board.length, hand.board.length + hand.cardsDue));
      this.#dealt = { runout, node: new PublicNode(hand, this.#bot, runout.memos) };
    }
    return this.#dealt.node;
  }

  #ask(combos: Uint16Array, withReasons = false): Policies {
    return policiesOf(this.#bot, this.hand, combos, (combo) => this.#contextOf(combo), withReasons);
  }

  #contextOf(combo: Combo): StrategyContext {
    return new StrategyContext(this.hand, this.#memos.of(combo));
  }
}
