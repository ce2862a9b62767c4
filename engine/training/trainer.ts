/**
 * Training is a row of rounds, each of a few lanes. A lane starts from the regrets as its round
 * began and gives back what it has added, so lanes can run anywhere and in any order.
 */
import { RandomStream } from '../math/random.ts';
import { STREAM } from '../play/streams.ts';
import { type BettingGraph, bettingGraph } from './betting-graph.ts';
import { encodeBlueprint } from './blueprint.ts';
import { bucketCounts, centresByStreet, findCentres } from './buckets.ts';
import { dealBoards } from './deals.ts';
import { finishedEntries } from './finish.ts';
import { cellsIn } from './graph.ts';
import { type Learnt, NEVER, type TrainingState } from './merge.ts';
import { CALLING, isUnopened } from './moves.ts';
import { iterationsAfter, type TrainingPlan } from './plan.ts';
import { MOST_BOARDS, Walker } from './walker.ts';

/** With its buckets, a board takes as long to deal as a few hundred iterations take to walk. */
const ITERATIONS_A_BOARD = { withBuckets: 700, without: 40 };
/** Short lanes would otherwise learn the luck of a few boards. */
const FEWEST_BOARDS = 4;

const quietly = (): void => undefined;

let latest: (BettingGraph & { readonly key: string; walker?: Walker }) | undefined;

/** Growing a graph takes seconds, and all of a training's lanes have the same one. */
function gameOf(plan: TrainingPlan, onStep: () => void): NonNullable<typeof latest> {
  const key = JSON.stringify([plan.seats, plan.stacksBb, plan.sizes, plan.canLimp, plan.buckets]);
  if (latest?.key !== key) latest = { key, ...bettingGraph(plan, onStep) };
  return latest;
}

/** `onStep` is called several times a second. Throws an InputError if the game is too large. */
export function startingState(plan: TrainingPlan, onStep = quietly): TrainingState {
  const game = gameOf(plan, onStep);
  const random = new RandomStream(plan.seed, STREAM.buckets);
  return {
    centres: findCentres(bucketCounts(plan.buckets), random, onStep),
    regrets: startingRegrets(game, plan),
    averages: new Float32Array(cellsIn(game.graph.streets) + game.graph.situations),
  };
}

/** A limp that the plan forbids is never chosen, but detours still teach the answer to it. */
function startingRegrets({ graph, situations }: BettingGraph, plan: TrainingPlan): Float32Array {
  const regrets = new Float32Array(cellsIn(graph.streets));
  const { buckets, width } = graph.streets[0];
  for (const { moves, row } of situations.filter((one) => !plan.canLimp && isUnopened(one))) {
    const limp = moves.indexOf(CALLING);
    if (limp < 0 || limp === moves.length - 1) continue;
    for (let bucket = 0; bucket < buckets; bucket++) regrets[bucket * width + row + limp] = NEVER;
  }
  return regrets;
}

/** What one lane adds to the state. */
export function trainLane(
  plan: TrainingPlan,
  from: Pick<TrainingState, 'centres' | 'regrets'>,
  round: number,
  lane: number,
  onStep = quietly,
): Learnt {
  const game = gameOf(plan, onStep);
  const walker = (game.walker ??= new Walker(game.graph));
  const seesFlops = game.graph.streets[1].width > 0;
  const centres = seesFlops ? centresByStreet(from.centres, bucketCounts(plan.buckets)) : [];
  const random = new RandomStream(plan.seed, STREAM.training, round, lane);
  walker.regrets.set(from.regrets);
  walker.averages.fill(0);
  walker.startRound(round, random);

  const ofRound = iterationsAfter(plan, round + 1) - iterationsAfter(plan, round);
  let left = Math.floor((ofRound + lane) / plan.lanes);
  const perBoard = ITERATIONS_A_BOARD[seesFlops ? 'withBuckets' : 'without'];
  while (left > 0) {
    const count = Math.min(left, MOST_BOARDS * perBoard);
    const boards = Math.max(Math.min(count, FEWEST_BOARDS), Math.ceil(count / perBoard));
    walker.iterate(count, dealBoards(boards, centres, random));
    left -= count;
    onStep();
  }
  const regrets = walker.regrets.slice();
  for (let cell = 0; cell < regrets.length; cell++) regrets[cell] -= from.regrets[cell];
  return { regrets, averages: walker.averages.slice() };
}

/** The body of the data file that plays what has been learnt so far. */
export function blueprintOf(plan: TrainingPlan, state: TrainingState): Uint8Array {
  const buckets = bucketCounts(plan.buckets);
  const entries = finishedEntries(gameOf(plan, quietly), state);
  return encodeBlueprint({ buckets, centres: state.centres, entries });
}
