import { unseenCards } from '../cards/card.ts';
import { clamp } from '../math/portable.ts';
import { InputError } from '../problems/diagnostic.ts';
import { type Action, CALL, FOLD, raiseTo } from '../table/action.ts';
import { handAfter } from '../table/hand-record.ts';
import type { Hand } from '../table/hand.ts';
import type { TableView } from '../table/table-view.ts';
import { type Payoffs, payoffsOf } from '../tree/payoffs.ts';
import {
  both,
  type Both,
  keyOf,
  type Player,
  positionsOf,
  type Size,
  type SolvedStreet,
  type SolverSpot,
  whyNotSolvable,
} from './spot.ts';

/** Far more than fits in memory with cards to come, and still quick to refuse. */
const MOST_NODES = 200_000;

/** A point in the betting. It is the same whichever cards come. */
export interface BettingNode {
  readonly kind: 'decision' | 'deal' | 'fold' | 'showdown';
  /** Who decides. */
  readonly player: Player;
  /** From the most passive. */
  readonly actions: readonly Action[];
  /** One for each action, or the one that follows a deal. */
  readonly children: readonly BettingNode[];
  /** Where its first action is kept, among all those of its player on its street. */
  readonly row: number;
  /** Where the hand ends: the chips that each player takes from the start of the spot on. */
  readonly payoffs?: Both<Payoffs>;
}

export class BettingTree {
  /** At the start of the spot. */
  readonly table: TableView;
  readonly positions: readonly number[];
  readonly root: BettingNode;
  /** By the cards dealt since the start, how many rows each player has. */
  readonly rows = [0, 1, 2].map((): [number, number] => [0, 0]);
  readonly #spot: SolverSpot;
  #size = 0;

  constructor(spot: SolverSpot) {
    const hand = handAfter(spot.line);
    const obstacle = whyNotSolvable(hand);
    if (obstacle !== undefined) throw new InputError(obstacle);
    this.#spot = spot;
    this.table = hand;
    this.positions = positionsOf(hand);
    this.root = this.#grow(hand);
  }

  get size(): number {
    return this.#size;
  }

  #grow(hand: Hand): BettingNode {
    if (++this.#size > MOST_NODES) {
      throw new InputError(
        `the betting has over ${MOST_NODES.toLocaleString('en-US')} lines; use fewer or larger sizes, or a shorter stack`,
      );
    }
    const leaf = { player: 0, actions: [], children: [], row: 0 } as const;
    if (hand.phase === 'dealing') {
      hand.deal(unseenCards(hand.board).slice(0, 1));
      return { ...leaf, kind: 'deal', children: [this.#grow(hand)] };
    }
    if (hand.phase !== 'betting') {
      const { positions, table } = this;
      const payoffs = both((one) => payoffsOf(hand, positions[one], table.stacks[positions[one]]));
      return { ...leaf, kind: hand.phase === 'showdown' ? 'showdown' : 'fold', payoffs };
    }
    const player = this.positions.indexOf(hand.actor) as Player;
    const dealt = hand.board.length - this.table.board.length;
    const actions = actionsAt(hand, this.#spot, dealt === 0);
    const row = this.rows[dealt][player];
    if (actions.length > 1) this.rows[dealt][player] += actions.length;
    const children = actions.map((action) => {
      const next = hand.clone();
      next.act(action);
      return this.#grow(next);
    });
    return { kind: 'decision', player, actions, children, row };
  }
}

/** What the spot lets the player do who is to act. */
export function actionsAt(
  table: TableView,
  { sizes, addedSizes }: Pick<SolverSpot, 'sizes' | 'addedSizes'>,
  isFirstStreet: boolean,
): Action[] {
  const passive = table.toCall > 0 ? [FOLD, CALL] : [CALL];
  if (!table.canRaise) return passive;
  const positions = positionsOf(table);
  const player = positions.indexOf(table.actor);
  const { bets, raises } = sizes[table.street as SolvedStreet][player];
  // Chips that the opponent cannot match make no difference.
  const opponent = positions[1 - player];
  const covering = table.bets[opponent] + table.stacks[opponent];
  const most = clamp(covering, table.minRaiseTo, table.maxRaiseTo);
  const totalOf = (size: Size): number =>
    size === 'allin' ? Infinity : table.currentBet + Math.round(size * (table.pot + table.toCall));
  const totals = (table.currentBet === 0 ? bets : raises)
    .map(totalOf)
    .map((total) => (total >= most ? table.maxRaiseTo : Math.max(total, table.minRaiseTo)));
  const added = (isFirstStreet && addedSizes?.[keyOf(table)]) || [];
  const distinct = [...new Set([...totals, ...added])];
  return [...passive, ...distinct.sort((one, other) => one - other).map(raiseTo)];
}
