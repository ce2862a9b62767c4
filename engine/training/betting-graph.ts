/**
 * Grows the game that a plan describes by stepping a `Hand`, so that it has the real rules. Lines
 * with the same story and nearly the same amounts meet in one node, or there would be billions.
 */
import { InputError } from '../problems/diagnostic.ts';
import { setUpHand } from '../table/hand-setup.ts';
import { Hand } from '../table/hand.ts';
import { isBettingOver } from '../table/table-view.ts';
import { bucketCounts } from './buckets.ts';
import { cellsIn, END, type Graph, GraphWriter } from './graph.ts';
import { lineKey, openerClass, streetsRemembered } from './line.ts';
import { actionOf, FOLDING, type Move, movesIn } from './moves.ts';
import type { TrainingPlan } from './plan.ts';
import { ALL_IN, effectiveTotal, levelOf, type Situation, situationOf } from './situation.ts';
import { RAISED, type Story, storyOf } from './story.ts';

export interface TrainedSituation extends Situation {
  readonly moves: readonly Move[];
  readonly index: number;
  /** Where it starts among a bucket's cells. */
  readonly row: number;
}

export interface BettingGraph {
  readonly graph: Graph;
  readonly situations: readonly TrainedSituation[];
}

const STAKES = { smallBlind: 5000, bigBlind: 10_000 };
const MOST_NODES = 3_000_000;
const MOST_CELLS = 60_000_000;
const NODES_A_STEP = 4096;

/** Levels to an octave, within which amounts count as the same. */
const PRICES = 4;
const BETS = { headsUp: 24, multiway: 4 };
const STACKS = { headsUp: 6, multiway: 2 };

export function bettingGraph(plan: TrainingPlan, onStep: () => void): BettingGraph {
  const streets = bucketCounts(plan.buckets).map((buckets) => ({ buckets, width: 0 }));
  const writer = new GraphWriter();
  const nodes = new Map<string, number>();
  const situations = new Map<string, TrainedSituation>();

  function trained(situation: Situation): TrainedSituation {
    const { line, depth, price } = situation;
    const level = price === 0 || price === ALL_IN ? `=${price}` : levelOf(price, PRICES);
    const key = `${lineKey(line)} ${depth} ${level}`;
    let known = situations.get(key);
    if (known === undefined) {
      const row = streets[line.street].width;
      known = { ...situation, moves: movesIn(situation, plan), index: situations.size, row };
      situations.set(key, known);
      streets[line.street].width += known.moves.length;
    }
    return known;
  }

  function grow(hand: Hand): number {
    if (isBettingOver(hand)) return END;
    if (hand.phase === 'dealing')
      hand.deal([0, 1, 2, 3, 4].splice(hand.board.length, hand.cardsDue));
    const story = storyOf(hand);
    const key = nodeKey(hand, story);
    const known = nodes.get(key);
    if (known !== undefined) return known;
    if (nodes.size > MOST_NODES || cellsIn(streets) > MOST_CELLS) {
      throw new InputError('this game is too large to train; use fewer sizes, stacks or buckets');
    }

    const { moves, index, row } = trained(situationOf(hand, story));
    const edges = moves.map((move) => {
      const next = hand.clone();
      next.act(actionOf(move, hand));
      const paid = next.actions[hand.actions.length].paid / hand.pot;
      return { child: grow(next), paid };
    });
    const actor = story.live.indexOf(hand.actor);
    const canFold = moves[0] === FOLDING;
    const node = writer.add({ situation: index, row, actor, street: story.street, canFold, edges });
    if (nodes.set(key, node).size % NODES_A_STEP === 0) onStep();
    return node;
  }

  const roots = plan.stacksBb.map((depth) => {
    const stacks = Array<number>(plan.seats).fill(Math.round(depth * STAKES.bigBlind));
    const hand = new Hand(setUpHand(stacks, STAKES));
    return { pot: hand.pot / STAKES.bigBlind, node: grow(hand) };
  });
  const { seats } = plan;
  return {
    graph: { seats, words: writer.words(), roots, streets, situations: situations.size },
    situations: [...situations.values()],
  };
}

/** Holds all that later situations are made of. After the flop, seats count by their order alone. */
function nodeKey(hand: Hand, story: Story): string {
  const { street, live, entered, answered, aggressors, opener } = story;
  const kind = live.length > 2 ? 'multiway' : 'headsUp';
  const share = (chips: number): number | string =>
    chips === 0 ? '' : levelOf(chips / hand.pot, BETS[kind]);
  const seats = live.map((seat) => {
    const hasAnswered = (answered >> seat) & 1;
    const past = street === 0 ? `${seat}.${entered[seat]}` : Number(entered[seat] === RAISED);
    return `${past}${hasAnswered}${share(hand.bets[seat])}`;
  });
  const remembered = aggressors.slice(street - streetsRemembered(story), street + 1);
  const behind = effectiveTotal(hand, story) - hand.currentBet;
  return [
    ...[street, live.indexOf(hand.actor), hand.raises, Math.min(hand.callers, 2), seats.join('/')],
    behind > 0 ? levelOf(behind / hand.pot, STACKS[kind]) : '',
    remembered.map((seat) => live.indexOf(seat)).join(''),
    ...[Math.min(story.preflopRaises, 3), openerClass(hand, story)],
    street === 0 ? live.indexOf(opener) : story.wasMultiway,
  ].join();
}
