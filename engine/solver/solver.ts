/**
 * The solver finds an equilibrium of a heads-up spot after the flop, by Discounted CFR (Brown and
 * Sandholm, 2019) with alternating updates. No cards are abstracted: each node of the public tree has
 * a vector with every holding, in 32-bit floats, and cards that differ only by suit are solved once.
 * The `Trunk` is the first street. What follows each next card is a branch, which needs only a few
 * vectors a pass, so branches can live in other workers. Their values are added in one order, which
 * makes the result the same bits however they are shared out.
 */

import { clamp, pow } from '../math/portable.ts';
import { Branches } from './branches.ts';
import type { Passes } from './pass.ts';
import { type Both, type Goal, PLAYERS } from './spot.ts';
import type { Trunk } from './trunk.ts';

export interface Standing {
  readonly iterations: number;
  /** The mean of what the two best responses gain, as a share of the pot. */
  readonly exploitability: number;
}

export interface Solved extends Standing {
  /** The chips that each player takes from the start of the spot on. */
  readonly ev: Both<number>;
}

export interface SolveProgress {
  readonly iterations: number;
  /** A guess at how many there will be. */
  readonly expectedIterations: number;
  /** As last measured; null until then. */
  readonly exploitability: number | null;
}

/** Exploitability falls with a power of the iterations. */
const FASTEST_DECAY = 2;
const USUAL_DECAY = 1.7;
const USUAL_ITERATIONS = 100;
const FIRST_CHECK = 12;

export function* solving(
  trunk: Trunk,
  goal: Goal,
  onProgress?: (progress: SolveProgress) => void,
): Passes<Solved> {
  let measured: Standing | undefined;
  for (let iteration = 1, due = Math.min(FIRST_CHECK, goal.mostIterations); ; iteration++) {
    for (const hero of PLAYERS) yield* trunk.walk({ mode: 'learn', hero, iteration });
    if (iteration === due) {
      measured = { iterations: iteration, exploitability: yield* exploitabilityOf(trunk) };
      if (measured.exploitability <= goal.target || iteration === goal.mostIterations) {
        return { ...measured, ev: yield* evsOf(trunk) };
      }
      due = Math.min(nextCheck(measured, goal), goal.mostIterations);
    }
    const expected = measured ? iterationsAt(USUAL_DECAY, measured, goal) : USUAL_ITERATIONS;
    onProgress?.({
      iterations: iteration,
      expectedIterations: Math.min(Math.max(expected, due), goal.mostIterations),
      exploitability: measured?.exploitability ?? null,
    });
  }
}

/** Of the averages that the trunk and its branches hold. It also readies the trunk for reading. */
export function* appraising(trunk: Trunk, iterations: number): Passes<Solved> {
  const exploitability = yield* exploitabilityOf(trunk);
  return { iterations, exploitability, ev: yield* evsOf(trunk) };
}

function iterationsAt(decay: number, { iterations, exploitability }: Standing, goal: Goal): number {
  return Math.ceil(iterations * pow(exploitability / goal.target, 1 / decay));
}

/** A check costs about an iteration, so it waits until it may succeed. */
function nextCheck(measured: Standing, goal: Goal): number {
  const { iterations } = measured;
  const soonest = iterations + 2 + Math.floor(iterations / 25);
  return clamp(iterationsAt(FASTEST_DECAY, measured, goal), soonest, 3 * iterations);
}

function* exploitabilityOf(trunk: Trunk): Passes<number> {
  const { pot, setup } = trunk.game.tree.table;
  // Without rake, the two players share the pot whatever they do.
  const [first, second] = setup.rake ? yield* evsOf(trunk) : [pot, 0];
  let gains = -first - second;
  for (const hero of PLAYERS) gains += yield* trunk.walk({ mode: 'respond', hero, iteration: 1 });
  return Math.max(0, gains / 2 / pot);
}

function* evsOf(trunk: Trunk): Passes<Both<number>> {
  const { pot, setup } = trunk.game.tree.table;
  const first = yield* trunk.walk({ mode: 'follow', hero: 0, iteration: 1 });
  if (!setup.rake) return [first, pot - first];
  return [first, yield* trunk.walk({ mode: 'follow', hero: 1, iteration: 1 })];
}

/** Does the work in this thread, and gives the branches too. The game must fit in one kernel. */
export function walkedHere<Result>(
  { game }: Trunk,
  work: Passes<Result>,
  onBranch?: () => void,
): { result: Result; branches: Branches } {
  const branches = new Branches(game, [...game.firstBoard.next.keys()]);
  let step = work.next([]);
  while (!step.done) step = work.next(branches.walk(step.value, onBranch));
  return { result: step.value, branches };
}
