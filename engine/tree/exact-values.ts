/**
 * Heads-up on the turn or river, plays every holding against every other, down every line and on
 * every card. The opponent is the bot, whose policies split its reach. The hero's values come back
 * up the tree, blended as the bot would play, or taken at their best.
 */

import { type Card, unseenCards } from '../cards/card.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import type { Action } from '../table/action.ts';
import type { TableView } from '../table/table-view.ts';
import { ComboMemos } from './combo-memos.ts';
import { payoffsOf } from './payoffs.ts';
import type { PublicNode } from './public-node.ts';
import { Reach, weightsMet } from './reach.ts';
import { Showdown } from './showdown.ts';

/** On one board. A bot that mixes many sizes has more lines than can be walked. */
const MOST_NODES = 4000;

export interface ExactQuery {
  /** The hero is to act. */
  readonly node: PublicNode;
  readonly actions: readonly Action[];
  readonly combos: Uint16Array;
  readonly other: Reach;
  /** If given, the hero plays on with the best of these, and not as the bot. */
  readonly choicesAt?: (table: TableView) => readonly Action[];
  readonly onBoard?: () => void;
}

/** A line that waits for the river, and its values by combo, which grow with each card. */
interface Pending {
  readonly node: PublicNode;
  readonly own: Reach;
  readonly other: Reach;
  readonly values: Float64Array;
}

/** Gives values by combo, once all cards have been dealt. */
type Valuation = () => Float64Array;

class TooManyLines extends Error {}

/**
 * For each action, by combo: the chips won over the whole hand, or NaN if the combo meets nothing.
 * Undefined if there are too many lines.
 */
export function exactValues(query: ExactQuery): Float64Array[] | undefined {
  const { node, actions, combos, other } = query;
  let valuations: Valuation[];
  try {
    const walk = new BoardWalk(query, node.hand.board);
    const root = node.offshoot();
    valuations = actions.map((one) => walk.value(root.after(one), Reach.certain(combos), other));
    if (walk.pending.length > 0) dealRivers(query, walk.pending);
  } catch (error) {
    if (error instanceof TooManyLines) return undefined;
    throw error;
  }
  const met = weightsMet(combos, other);
  return valuations.map((valuation) => {
    const [values, means] = [valuation(), new Float64Array(COMBO_COUNT).fill(NaN)];
    combos.forEach((combo, at) => (means[combo] = met[at] > 0 ? values[combo] / met[at] : NaN));
    return means;
  });
}

/** Card by card, so that all lines share what the bot works out about each board. */
function dealRivers(query: ExactQuery, lines: readonly Pending[]): void {
  const deck = unseenCards(query.node.hand.board);
  // Four of the cards are in the two hands.
  const chance = 1 / (deck.length - 4);
  for (const card of deck) {
    const runout = { board: [...query.node.hand.board, card], memos: new ComboMemos() };
    const walk = new BoardWalk(query, runout.board);
    for (const { node, own, other, values } of lines) {
      const live = own.without([card]);
      const river = walk.value(node.afterDeal(runout), live, other.without([card]))();
      for (const combo of live.combos) values[combo] += chance * river[combo];
    }
    query.onBoard?.();
  }
}

class BoardWalk {
  readonly pending: Pending[] = [];
  readonly #hero: number;
  readonly #choicesAt: ExactQuery['choicesAt'];
  readonly #showdown: Showdown | undefined;
  #nodes = 0;

  constructor({ node, choicesAt }: ExactQuery, board: readonly Card[]) {
    this.#hero = node.hand.actor;
    this.#choicesAt = choicesAt;
    this.#showdown = board.length === 5 ? new Showdown(board) : undefined;
  }

  /** The values are weighted by the chances of both reaches. */
  value(node: PublicNode, own: Reach, other: Reach): Valuation {
    if (++this.#nodes > MOST_NODES) throw new TooManyLines();
    const { hand } = node;
    if (hand.phase !== 'betting' || own.isEmpty || other.isEmpty) {
      const values = new Float64Array(COMBO_COUNT);
      if (own.isEmpty || other.isEmpty) return () => values;
      if (hand.phase === 'dealing') this.pending.push({ node, own, other, values });
      else this.#settle(hand, own, other, values);
      return () => values;
    }
    const isOwn = hand.actor === this.#hero;
    if (isOwn && this.#choicesAt) {
      const parts = this.#choicesAt(hand).map((one) => this.value(node.after(one), own, other));
      return merged(parts, own, Math.max);
    }
    const parts = node
      .split(isOwn ? own : other)
      .branches.map(({ action, reach }) =>
        this.value(node.after(action), isOwn ? reach : own, isOwn ? other : reach),
      );
    return merged(parts, own, (one, more) => one + more);
  }

  #settle(table: TableView, own: Reach, other: Reach, values: Float64Array): void {
    const payoffs = payoffsOf(table, this.#hero, table.setup.stacks[this.#hero]);
    if (table.phase === 'showdown') return this.#showdown?.addWinnings(own, other, payoffs, values);
    weightsMet(own.combos, other).forEach((met, at) => {
      values[own.combos[at]] = own.chances[at] * met * payoffs.loss;
    });
  }
}

function merged(
  [first, ...rest]: readonly Valuation[],
  { combos }: Reach,
  merge: (one: number, more: number) => number,
): Valuation {
  return () => {
    const values = first();
    for (const valuation of rest) {
      const more = valuation();
      for (const combo of combos) values[combo] = merge(values[combo], more[combo]);
    }
    return values;
  };
}
