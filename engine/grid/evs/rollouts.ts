/**
 * Each rollout deals the board and the opponents' cards, takes one action and lets the bot play
 * every seat to the end. Asking the bot is the cost, so answers are shared: one combo from each cell
 * meets the same run-out and the same deals, and all of them walk one tree of remembered policies.
 */

import { SharedBoard } from '../../cards/evaluator.ts';
import { RandomStream, RandomTable } from '../../math/random.ts';
import { CLASS_COMBOS, type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { sample } from '../../strategy/policy.ts';
import type { Action } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { ComboMemos } from '../../tree/combo-memos.ts';
import type { PublicNode, Runout } from '../../tree/public-node.ts';
import { completeBoard, type SampledCards, isFree, RangeDealer } from './deals.ts';
import { dealsPerRound } from './ev-rounds.ts';
import type { Opponent } from '../line.ts';
import { payoffOf } from './payoff.ts';
import { liveCombos } from '../reading.ts';

const LARGEST_CELL = 12;
/** A combo that clashes with a run-out or with all its deals waits for another, this often. */
const MOST_RUNOUTS = 32;
/** Past this the tree is dropped, because a bot that mixes many sizes would grow it without end. */
const MOST_POLICIES = 50_000;

/** One combo's weighted winnings for each action, and the weight of the cases behind them. */
export type Observer = (combo: Combo, winnings: readonly number[], weight: number) => void;

export class Rollouts {
  readonly #hero: number;
  readonly #actions: readonly Action[];
  readonly #table: TableView;
  readonly #opponents: readonly number[];
  readonly #dealer: RangeDealer;
  readonly #groups: readonly (readonly Combo[])[];
  #root: PublicNode;

  constructor(root: PublicNode, actions: readonly Action[], opponents: readonly Opponent[]) {
    this.#table = root.hand;
    this.#hero = root.hand.actor;
    this.#root = root.offshoot();
    this.#actions = actions;
    this.#opponents = opponents.map(({ position }) => position);
    this.#dealer = new RangeDealer(opponents);
    const live = new Set(liveCombos(root.hand.board));
    const cells = CLASS_COMBOS.map((combos) => combos.filter((combo) => live.has(combo)));
    this.#groups = Array.from({ length: LARGEST_CELL }, (_, place) =>
      cells.flatMap((combos) => combos.at(place) ?? []),
    );
  }

  /** Gives each combo one run-out. A round depends on nothing but the seed and its number. */
  playRound(seed: number, round: number, observe: Observer): void {
    this.#groups.forEach((group, place) => {
      if (this.#root.size > MOST_POLICIES) this.#root = this.#root.offshoot();
      const random = new RandomStream(seed, round, place);
      let waiting = group;
      for (let runouts = 0; runouts < MOST_RUNOUTS && waiting.length > 0; runouts++) {
        waiting = this.#playRunout(waiting, random, observe);
      }
    });
  }

  /** Returns the combos that could not be dealt in. */
  #playRunout(combos: readonly Combo[], random: RandomStream, observe: Observer): Combo[] {
    const board = completeBoard(this.#table.board, random);
    const deals = this.#dealer.deal(board, dealsPerRound(this.#table), random);
    const runout = new RunoutPlay(board, this.#hero, this.#opponents);
    const seatings = deals.map((deal) => runout.seat(deal, new RandomTable(random)));
    const starts = this.#actions.map((action) => this.#root.after(action));
    const leftOut: Combo[] = [];
    for (const combo of combos) {
      const winnings = starts.map(() => 0);
      let weight = 0;
      for (const seating of seatings) {
        if (!isFree(combo, seating.deal.taken)) continue;
        seating.combos[this.#hero] = combo;
        weight += seating.deal.weight;
        starts.forEach((start, column) => {
          winnings[column] += seating.deal.weight * runout.play(start, seating);
        });
      }
      if (weight > 0) observe(combo, winnings, weight);
      else leftOut.push(combo);
    }
    return leftOut;
  }
}

interface Seating {
  readonly deal: SampledCards;
  /** By position. */
  readonly combos: Combo[];
  /** Shared by the actions, so that their results differ by less luck. */
  readonly dice: RandomTable;
}

class RunoutPlay implements Runout {
  readonly board: Runout['board'];
  readonly memos = new ComboMemos();
  readonly #hero: number;
  readonly #opponents: readonly number[];
  readonly #evaluator: SharedBoard;
  /** By last node, then by how the hero's hand compares with each opponent's. */
  readonly #payoffs = new Map<PublicNode, Map<number, number>>();

  constructor(board: Runout['board'], hero: number, opponents: readonly number[]) {
    this.board = board;
    this.#hero = hero;
    this.#opponents = opponents;
    this.#evaluator = new SharedBoard(board);
  }

  seat(deal: SampledCards, dice: RandomTable): Seating {
    const combos: Combo[] = [];
    this.#opponents.forEach((position, index) => (combos[position] = deal.combos[index]));
    return { deal, combos, dice };
  }

  play(start: PublicNode, { combos, dice }: Seating): number {
    let node = start;
    while (!node.hand.folded[this.#hero]) {
      const { phase, actor, raises, board } = node.hand;
      if (phase === 'betting') {
        const fraction = dice.fractionAt((raises * 8 + board.length) * 16 + actor);
        node = node.after(sample(node.policyOf(combos[actor]), fraction).action);
      } else if (phase === 'dealing') node = node.afterDeal(this);
      else break;
    }
    return this.#payoffAt(node, combos);
  }

  #payoffAt(node: PublicNode, combos: readonly Combo[]): number {
    let standing = 0;
    if (node.hand.phase === 'showdown') {
      const heroValue = this.#valueOf(combos[this.#hero]);
      for (const position of this.#opponents) {
        standing = standing * 3 + Math.sign(heroValue - this.#valueOf(combos[position]));
      }
    }
    let known = this.#payoffs.get(node);
    if (known === undefined) this.#payoffs.set(node, (known = new Map<number, number>()));
    let payoff = known.get(standing);
    if (payoff === undefined) {
      payoff = payoffOf(node.hand, this.#hero, (position) => this.#valueOf(combos[position]));
      known.set(standing, payoff);
    }
    return payoff;
  }

  #valueOf(combo: Combo): number {
    const hole = HOLDINGS[combo];
    return this.#evaluator.valueWith(hole[0], hole[1]);
  }
}
