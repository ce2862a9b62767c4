import { BoundedCache } from '../../ranges/bounded-cache.ts';
import { COMBO_COUNT, type Combo } from '../../ranges/combos.ts';
import { SolverGame } from '../../solver/game.ts';
import { type Path, pathOf } from '../../solver/path.ts';
import { suggestedSizes } from '../../solver/sizes.ts';
import { solving, walkedHere } from '../../solver/solver.ts';
import { type Both, both, keyOf, type SolverSpot } from '../../solver/spot.ts';
import { Trunk } from '../../solver/trunk.ts';
import type { Policy } from '../../strategy/policy.ts';
import { handAfter, lineOf, type PublicLine } from '../../table/hand-record.ts';
import type { TableView } from '../../table/table-view.ts';
import type { RiverRanges } from './river-ranges.ts';

/** Each keeps a kernel, and a hand needs only a few. */
const KEPT_SOLUTIONS = 8;
/** Every holding stays in a range, so that the solution has an answer for it. */
const LEAST_REACH = 1e-4;
/** Smaller chances are what is left of the first iterations. */
const TRACE = 0.005;

/** Whether two players began the river, which is what the solver takes. */
export const isHeadsUpRiver = ({ street, activePlayers, actions }: TableView): boolean =>
  street === 'river' &&
  activePlayers === 2 &&
  !actions.some((played) => played.street === 'river' && played.kind === 'fold');

/**
 * Solves the river from its start. At a size that the solution lacks, it solves again from that
 * decision with the size added, and with the ranges that the solution had brought there.
 */
export class RiverSolver {
  readonly #ranges: RiverRanges;
  readonly #iterations: number;
  readonly #solutions = new BoundedCache<Trunk>(KEPT_SOLUTIONS);

  constructor(ranges: RiverRanges, iterations: number) {
    this.#ranges = ranges;
    this.#iterations = iterations;
  }

  policiesAt(table: TableView): (combo: Combo) => Policy {
    const line = lineOf(table);
    const trunk = this.#solutionThrough(line);
    const { actions, combos, mixes } = trunk.decisionAt(placeOf(trunk, line), line);
    return (combo) => {
      const place = combos.indexOf(combo);
      const chances = mixes.map((mix) => (mix[place] < TRACE ? 0 : mix[place]));
      const total = chances.reduce((sofar, chance) => sofar + chance);
      return actions
        .map((action, at) => ({ action, probability: chances[at] / total, rule: 'solved_river' }))
        .filter(({ probability }) => probability > 0);
    };
  }

  #solutionThrough(line: PublicLine): Trunk {
    const last = line.actions.at(-1);
    if (last?.street !== 'river') {
      return this.#solved(line, () => ({ line, ranges: this.#ranges.after(line) }));
    }
    const before = { ...line, actions: line.actions.slice(0, -1) };
    const trunk = this.#solutionThrough(before);
    if (pathOf(trunk.game, line)) return trunk;
    return this.#solved(line, () => ({
      line: before,
      ranges: rangesAt(trunk, before),
      addedSizes: { [keyOf(handAfter(before))]: [last.streetTotal] },
    }));
  }

  #solved(key: PublicLine, spotOf: () => Omit<SolverSpot, 'sizes'>): Trunk {
    return this.#solutions.get(JSON.stringify(key), () => {
      const trunk = new Trunk(new SolverGame({ ...spotOf(), sizes: suggestedSizes(5) }));
      walkedHere(trunk, solving(trunk, { target: 0, mostIterations: this.#iterations }));
      return trunk;
    });
  }
}

function placeOf({ game }: Trunk, line: PublicLine): Path {
  const path = pathOf(game, line);
  if (path === undefined) throw new RangeError('the solution does not have this line');
  return path;
}

function rangesAt(trunk: Trunk, line: PublicLine): Both<number[]> {
  const reaches = trunk.reachesOn(placeOf(trunk, line), line);
  return both((player) => {
    const { combos, chances } = reaches[player];
    const most = Math.max(...chances) || 1;
    const weights = Array<number>(COMBO_COUNT).fill(LEAST_REACH);
    combos.forEach((combo, at) => (weights[combo] = Math.max(LEAST_REACH, chances[at] / most)));
    return weights;
  });
}
