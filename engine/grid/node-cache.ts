import type { StrategyBot } from '../strategy/strategy-bot.ts';
import type { Hand } from '../table/hand.ts';
import { ComboMemos } from '../tree/combo-memos.ts';
import { PublicNode } from '../tree/public-node.ts';

/** A node and its share of the memos take about a megabyte. */
const MOST_NODES = 64;

/**
 * Keeps recent decisions, so that a step along a line reads only the new one, and an edited bot
 * reuses the equities of the old. When full it starts afresh, because the memos cannot be thinned.
 */
export class NodeCache {
  #nodes = new WeakMap<StrategyBot, Map<string, PublicNode>>();
  #memos = new ComboMemos();
  #size = 0;

  /** `hand` must not change afterwards. */
  nodeAt(hand: Hand, bot: StrategyBot): PublicNode {
    const line = hand.actions.map(({ kind, streetTotal }) => kind + streetTotal);
    const key = JSON.stringify([hand.setup, hand.board, line]);
    const known = this.#nodes.get(bot)?.get(key);
    if (known !== undefined) return known;

    if (++this.#size > MOST_NODES) {
      this.#nodes = new WeakMap();
      this.#memos = new ComboMemos();
      this.#size = 1;
    }
    const node = new PublicNode(hand, bot, this.#memos);
    this.#nodes.set(bot, (this.#nodes.get(bot) ?? new Map<string, PublicNode>()).set(key, node));
    return node;
  }
}
