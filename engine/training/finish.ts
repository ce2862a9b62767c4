import type { BettingGraph, TrainedSituation } from './betting-graph.ts';
import { type Entry, WHOLE } from './blueprint.ts';
import { cellsIn, type Graph } from './graph.ts';
import { lineKey } from './line.ts';
import { type Learnt, NEVER } from './merge.ts';
import { CALLING } from './moves.ts';
import { ROUNDS, weightsIn } from './plan.ts';

/** A bucket needs about so many visits, counted as in the last round, to have learnt anything. */
const FEWEST_VISITS = 2;

/**
 * The average strategy, rounded. A line and depth that hardly came up is left out, so that the bot
 * plays the nearest that did. Its prices stay or go together.
 */
export function finishedEntries({ graph, situations }: BettingGraph, learnt: Learnt): Entry[] {
  const { streets } = graph;
  const counts = learnt.averages.subarray(cellsIn(streets));
  const familyOf = ({ line, depth }: TrainedSituation): string => `${lineKey(line)} ${depth}`;
  const visits = new Map<string, number>();
  for (const situation of situations) {
    const own = counts[situation.index] / streets[situation.line.street].buckets;
    visits.set(familyOf(situation), (visits.get(familyOf(situation)) ?? 0) + own);
  }
  const visitsOf = (situation: TrainedSituation): number => visits.get(familyOf(situation)) ?? 0;
  const most = situations.reduce((sofar, one) => Math.max(sofar, visitsOf(one)), 0);
  // Early in a training nothing has many visits.
  const fewest = Math.min(FEWEST_VISITS * weightsIn(ROUNDS - 1).ofAverages, most / 1000);
  return situations
    .filter((situation) => visitsOf(situation) >= fewest)
    .map((situation) => entryOf(situation, graph, learnt));
}

function entryOf(situation: TrainedSituation, { streets }: Graph, learnt: Learnt): Entry {
  const { street } = situation.line;
  const { buckets, width } = streets[street];
  const start = cellsIn(streets.slice(0, street)) + situation.row;
  const moves = situation.moves.filter((_, at) => learnt.regrets[start + at] !== NEVER);
  const firstCells = moves.map((move) => start + situation.moves.indexOf(move));
  const chances = new Uint8Array(moves.length * buckets);
  const shares = new Float64Array(moves.length);
  const fillFrom = (cells: Float32Array, bucket: number): number => {
    let total = 0;
    for (let move = 0; move < moves.length; move++) {
      total += shares[move] = Math.max(0, cells[firstCells[move] + bucket * width]);
    }
    return total;
  };
  for (let bucket = 0; bucket < buckets; bucket++) {
    const total = fillFrom(learnt.averages, bucket) || fillFrom(learnt.regrets, bucket);
    if (total === 0) {
      // Never dealt here: the weaker half gives up, where it can.
      const move = 2 * bucket < buckets ? 0 : Math.max(0, moves.indexOf(CALLING));
      chances[move * buckets + bucket] = WHOLE;
      continue;
    }
    let [left, likeliest] = [WHOLE, 0];
    for (let move = 0; move < moves.length; move++) {
      left -= chances[move * buckets + bucket] = Math.round((WHOLE * shares[move]) / total);
      if (shares[move] > shares[likeliest]) likeliest = move;
    }
    chances[likeliest * buckets + bucket] += left;
  }
  return { ...situation, moves, chances };
}
