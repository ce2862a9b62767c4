import type { Card } from '../cards/card.ts';
import { sum } from '../math/sum.ts';
import { COMBO_COUNT, type Combo, HOLDINGS } from '../ranges/combos.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { HoldingMemo, StrategyContext } from '../strategy/context.ts';
import type { Policy } from '../strategy/policy.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { type Action, aggressionOf } from '../table/action.ts';
import type { Hand } from '../table/hand.ts';
import { Menu } from './menu.ts';
import { liveCombos } from './reading.ts';

export type PolicySource = Pick<StrategyBot, 'policy' | 'assumedRange'>;

/** What has been worked out for each combo. It depends on cards alone, not on seat, line or bot. */
export class ComboMemos {
  readonly #memos = new Array<HoldingMemo | undefined>(COMBO_COUNT);

  of(combo: Combo): HoldingMemo {
    return (this.#memos[combo] ??= new HoldingMemo(HOLDINGS[combo]));
  }
}

/** A point in a hand with the bot in every seat. It asks the bot about each combo at most once. */
export class GameNode {
  readonly hand: Hand;
  readonly #bot: PolicySource;
  readonly #memos: ComboMemos;
  readonly #policies = new Map<Combo, Policy>();
  readonly #children = new Map<number, GameNode>();
  #dealt: { readonly runout: Runout; readonly node: GameNode } | undefined;
  #menu: Menu | undefined;

  constructor(hand: Hand, bot: PolicySource, memos: ComboMemos) {
    this.hand = hand;
    this.#bot = bot;
    this.#memos = memos;
  }

  /** This takes the policy of every live combo. */
  get menu(): Menu {
    this.#menu ??= new Menu(
      this.hand,
      liveCombos(this.hand.board).map((combo) => this.policyOf(combo)),
    );
    return this.#menu;
  }

  /** How many policies this node and the rest of its street hold. */
  get size(): number {
    return this.#policies.size + sum(Array.from(this.#children.values(), (child) => child.size));
  }

  policyOf(combo: Combo): Policy {
    let policy = this.#policies.get(combo);
    if (policy === undefined) {
      policy = this.#bot.policy(this.#contextOf(combo));
      this.#policies.set(combo, policy);
    }
    return policy;
  }

  assumedRange(combo: Combo): HandRange | undefined {
    return this.#bot.assumedRange(this.#contextOf(combo));
  }

  /** The same point as the root of a tree that can be dropped, so that a kept node never grows. */
  offshoot(): GameNode {
    return new GameNode(this.hand, this.#bot, this.#memos);
  }

  after(action: Action): GameNode {
    const key = aggressionOf(action);
    let child = this.#children.get(key);
    if (child === undefined) {
      const hand = this.hand.clone();
      hand.act(action);
      this.#children.set(key, (child = new GameNode(hand, this.#bot, this.#memos)));
    }
    return child;
  }

  /** Only the latest run-out's streets are kept. */
  afterDeal(runout: Runout): GameNode {
    if (this.#dealt?.runout !== runout) {
      const hand = this.hand.clone();
      hand.deal(runout.board.slice(hand.board.length, hand.board.length + hand.cardsDue));
      this.#dealt = { runout, node: new GameNode(hand, this.#bot, runout.memos) };
    }
    return this.#dealt.node;
  }

  #contextOf(combo: Combo): StrategyContext {
    return new StrategyContext(this.hand, this.#memos.of(combo));
  }
}

/** A complete board, with the memos for the streets that it adds. */
export interface Runout {
  readonly board: readonly Card[];
  readonly memos: ComboMemos;
}
