/**
 * A round of rollouts. The present street needs no cards, so it is walked once, with the opponent's
 * whole range or a great many deals. Each line that leads on is then played out on a few run-outs,
 * against a selection of its deals that is as large as the line matters.
 */

import type { Card } from '../../cards/card.ts';
import { RandomStream, RandomTable } from '../../math/random.ts';
import { sum } from '../../math/sum.ts';
import type { Combo } from '../../ranges/combos.ts';
import type { Action } from '../../table/action.ts';
import { isBettingOver, type TableView } from '../../table/table-view.ts';
import type { PublicNode } from '../../tree/public-node.ts';
import type { Opponent } from '../line.ts';
import { CardLuck, type Sample } from './card-luck.ts';
import { Contest, type Meeting } from './contest.ts';
import { among, type Crowd, crowdOf, freeOf, scaled, thinned } from './crowd.ts';
import { completeBoard, RangeDealer } from './deals.ts';
import { type Effort, effortAt } from './ev-rounds.ts';
import { chanceToMiss, SampledRunout } from './runout.ts';
import { Seating } from './seating.ts';

/** The mixed decisions that a line plays every way: on the present street, and after it. */
const FORKS_NOW = 4;
const FORKS_LATER = 1;
/** Of the deals, for an action that a holding does not take. It also gets only one run-out. */
const UNTAKEN_SHARE = 0.25;
/** Bots sample their equities against several opponents, which takes many times as long. */
const MULTIWAY_SHARE = 0.25;
const LUCK_RUNOUTS = 100;
/** Nobody is asked anything after an all-in. It gets most run-outs where nothing else needs any. */
const ALL_IN = { runouts: 24, runoutsAlone: 120, deals: 24 };

/** Combos with one value. */
export interface Family {
  readonly combos: readonly Combo[];
  /** For each action, whether the bot ever takes it with them. */
  readonly takes: readonly boolean[];
}

export interface RolloutSpot {
  readonly node: PublicNode;
  readonly actions: readonly Action[];
  readonly opponents: readonly Opponent[];
  readonly families: readonly Family[];
}

/** A line that ends the present street with cards to come. */
interface Exit extends Meeting {
  /** The index of the hero's first action. */
  readonly column: number;
  /** How many deals to play on each run-out. */
  readonly quota: number;
}

/** By action, and then by family. */
type Winnings = Float64Array[];

/** It depends on nothing but the seed and its number. */
export class Round {
  readonly #spot: RolloutSpot;
  readonly #table: TableView;
  readonly #effort: Effort;
  readonly #random: RandomStream;
  readonly #dice: RandomTable;
  readonly #seating: Seating;
  readonly #contest: Contest;
  readonly #everyone: Crowd;
  readonly #deals: Crowd;
  /** By family, the weight of the deals that it can meet. */
  readonly #met: Float64Array;

  constructor(spot: RolloutSpot, seed: number, round: number) {
    const { node, opponents, families } = spot;
    const random = new RandomStream(seed, round);
    this.#spot = spot;
    this.#table = node.hand;
    this.#effort = effortAt(node.hand);
    this.#random = random;
    const [{ reach }] = opponents;
    const deals =
      opponents.length > 1
        ? new RangeDealer(opponents).deal(node.hand.board, dealsAt(node.hand), random)
        : Array.from(reach.combos, (one, at) => ({ combos: [one], weight: reach.chances[at] }));
    this.#seating = new Seating(
      node.hand.actor,
      // The members take turns, so that what little sets them apart shows as error.
      families.map(({ combos }, at) => combos[(round + at) % combos.length]),
      opponents.map(({ position }) => position),
      deals.map(({ combos }) => combos),
    );
    this.#contest = new Contest(this.#seating);
    this.#dice = new RandomTable(random);
    this.#everyone = crowdOf([...families.keys()]);
    this.#deals = { members: [...deals.keys()], weights: deals.map(({ weight }) => weight) };
    this.#met = this.#seating.weightsMet(this.#everyone, this.#deals);
  }

  /** For each family: the weight of the cases that it met, and their winnings for each action. */
  play(onProgress?: () => void): { winnings: number[]; weight: number }[] {
    const settled = this.#noWinnings();
    const exits = settled.flatMap((won, column) => this.#exitsAfter(column, won));
    const allIns = exits.filter(({ node }) => isBettingOver(node.hand));
    const live = exits.filter((exit) => !allIns.includes(exit));
    const runouts = live.length > 0 ? ALL_IN.runouts : ALL_IN.runoutsAlone;
    const parts = [
      settled,
      this.#meansOfAllIns(allIns, runouts),
      this.#meansOfPlay(live, onProgress),
    ];
    return Array.from(this.#met, (weight, family) => ({
      weight,
      winnings: settled.map((_, column) => sum(parts.map((part) => part[column][family]))),
    }));
  }

  /** What ends on this street is added to `settled`. */
  #exitsAfter(column: number, settled: Float64Array): Exit[] {
    const { node, actions, families } = this.#spot;
    const { board, street } = this.#table;
    const values = street === 'river' ? new SampledRunout(board, this.#random).values : undefined;
    return [true, false].flatMap((isTaken) => {
      const heroes = among(this.#everyone, (at) => families[at].takes[column] === isTaken);
      if (heroes.members.length === 0) return [];
      const start = { node: node.after(actions[column]), heroes, deals: this.#deals };
      const ends: Meeting[] = [];
      this.#contest.playStreet({ ...start, forks: FORKS_NOW }, this.#dice, (end) => {
        if (this.#contest.goesOn(end)) ends.push(end);
        else this.#seating.settle(end.node.hand, end.heroes, end.deals, settled, values);
      });
      const pairs = this.#effort.deals * heroes.members.length * (isTaken ? 1 : UNTAKEN_SHARE);
      const scale = pairs / sum(ends.map((end) => needOf(end) * end.heroes.members.length));
      return ends.map((end) => {
        const quota = isBettingOver(end.node.hand) ? ALL_IN.deals : scale * needOf(end);
        return { ...end, column, forks: FORKS_LATER, quota };
      });
    });
  }

  #meansOfAllIns(exits: readonly Exit[], runouts: number): Winnings {
    const means = this.#noWinnings();
    if (exits.length === 0) return means;
    for (const { board, due } of this.#runouts(runouts)) {
      const won = this.#playRunout(board, exits, (family) => due.has(family));
      won.forEach((row, column) => row.forEach((one, at) => (means[column][at] += one / runouts)));
    }
    return means;
  }

  #meansOfPlay(exits: readonly Exit[], onProgress?: () => void): Winnings {
    const means = this.#noWinnings();
    if (exits.length === 0) return means;
    const { families } = this.#spot;
    const { runouts } = this.#effort;
    const holdings = this.#seating.combos[this.#seating.hero];
    const luck = new CardLuck(this.#table.board, holdings, LUCK_RUNOUTS, this.#random);
    const wanted = (family: number, column: number): number =>
      families[family].takes[column] ? runouts : 1;
    const samples = means.map((): Sample[] => []);
    for (const { board, due } of this.#runouts(runouts)) {
      const plays = (family: number, column: number): boolean =>
        (due.get(family) ?? Infinity) < wanted(family, column);
      const features = luck.featuresOn(board);
      this.#playRunout(board, exits, plays).forEach((won, column) => {
        for (const holding of [...due.keys()].filter((family) => plays(family, column))) {
          samples[column].push({ holding, features, won: won[holding] / this.#met[holding] });
        }
      });
      onProgress?.();
    }
    for (const [column, isTaken] of [...means.keys()].flatMap(
      (one) =>
        [
          [one, true],
          [one, false],
        ] as const,
    )) {
      const some = samples[column].filter((one) => families[one.holding].takes[column] === isTaken);
      luck.luckIn(some).forEach((charge, at) => {
        const { holding, won } = some[at];
        means[column][holding] += (this.#met[holding] * (won - charge)) / wanted(holding, column);
      });
    }
    return means;
  }

  /**
   * Boards, until each family has had `count` that do not block it. `due` has those that one is for,
   * with how many they have had before.
   */
  *#runouts(count: number): Generator<{ board: Card[]; due: Map<number, number> }> {
    const had = new Uint16Array(this.#met.length);
    const isWaiting = (family: number): boolean => this.#met[family] > 0 && had[family] < count;
    for (let waiting = among(this.#everyone, isWaiting); waiting.members.length > 0;) {
      const board = completeBoard(this.#table.board, this.#random);
      const { members } = freeOf(board, waiting, this.#seating.heroMasks);
      yield { board, due: new Map(members.map((family) => [family, had[family]++])) };
      waiting = among(waiting, isWaiting);
    }
  }

  #playRunout(
    board: readonly Card[],
    exits: readonly Exit[],
    plays: (family: number, column: number) => boolean,
  ): Winnings {
    const seating = this.#seating;
    const runout = new SampledRunout(board, this.#random);
    // A deal that a holding leaves possible is possible on a run-out only this often.
    const survival = chanceToMiss(this.#table.board.length, 2 * seating.opponents, 2);
    const won = this.#noWinnings();
    for (const exit of exits) {
      const heroes = among(exit.heroes, (family) => plays(family, exit.column));
      if (heroes.members.length === 0) continue;
      const deals = thinned(
        freeOf(board, exit.deals, seating.dealMasks),
        exit.quota,
        (deal) => seating.strengthOf(deal, exit.node.hand, runout.values),
        runout.dice.fractionAt(0),
      );
      const meeting = { ...exit, heroes, deals: scaled(deals, 1 / survival) };
      this.#contest.playOn(meeting, runout, won[exit.column]);
    }
    return won;
  }

  #noWinnings(): Winnings {
    return this.#spot.actions.map(() => new Float64Array(this.#met.length));
  }
}

/** Of several opponents' cards. Before the flop most of them fold. */
const dealsAt = ({ street }: TableView): number => (street === 'preflop' ? 1000 : 200);

/** A line's part in the error goes with its chance and with the chips at stake. */
function needOf({ node: { hand }, heroes, deals }: Meeting): number {
  if (isBettingOver(hand)) return 0;
  const heroChance = sum(heroes.weights) / heroes.members.length;
  const need = sum(deals.weights) * Math.sqrt(heroChance * hand.pot);
  return hand.activePlayers > 2 ? MULTIWAY_SHARE * need : need;
}
