import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { SolvedDecision } from '../../../engine/solver/decision.ts';
import { SolverGame } from '../../../engine/solver/game.ts';
import type { Passes } from '../../../engine/solver/pass.ts';
import { pathOf } from '../../../engine/solver/path.ts';
import {
  appraising,
  type Solved,
  type SolveProgress,
  solving,
} from '../../../engine/solver/solver.ts';
import { goesThrough, type NamedSpot } from '../../../engine/solver/spot.ts';
import { Trunk } from '../../../engine/solver/trunk.ts';
import type { PublicLine } from '../../../engine/table/hand-record.ts';
import { type Lane, laneHere } from './lanes.ts';
import { type Footprint, footprintOf, requireRoom } from './memory.ts';

/** A smaller game is solved sooner than a worker starts. */
const LEAST_MEGABYTES_TO_SHARE = 8;

export interface Workplace {
  /** Opens the worker with this index. */
  readonly openLane: (index: number) => Lane;
  /** By default one for each core. */
  readonly workers?: number;
  /** By default, three quarters of the machine's memory. */
  readonly megabytes?: number;
  /** Aborting rejects the work, soon. */
  readonly signal?: AbortSignal;
}

interface Share {
  readonly key: string;
  readonly branches: readonly number[];
  readonly lane: Lane;
}

/** A game whose first street is here, and whose branches are in workers until it is closed. */
export class Solution {
  readonly named: NamedSpot;
  readonly footprint: Footprint;
  readonly #trunk: Trunk;
  readonly #lanes: Lane[] = [];
  readonly #shares: readonly Share[];
  readonly #signal: AbortSignal | undefined;
  #solved: Solved | undefined;

  /** Throws an InputError, before any memory is taken, if the spot cannot be solved or does not fit. */
  static solve(
    named: NamedSpot,
    place: Workplace,
    onProgress?: (progress: SolveProgress) => void,
  ): Promise<Solution> {
    const solution = new Solution(named, place);
    return solution.#fill(() => solution.#walk(solving(solution.#trunk, named.goal, onProgress)));
  }

  /** From what `parts` gave. */
  static restore(
    named: NamedSpot,
    iterations: number,
    nextPart: () => Float32Array,
    place: Workplace,
  ): Promise<Solution> {
    const solution = new Solution(named, place);
    return solution.#fill(async () => {
      solution.#trunk.load(nextPart());
      for (const [branch, { key, lane }] of solution.#owners.entries()) {
        await lane.run('loadBranch', { key, branch, saved: nextPart() });
      }
      return solution.#walk(appraising(solution.#trunk, iterations));
    });
  }

  private constructor(
    named: NamedSpot,
    { openLane, workers = availableParallelism(), megabytes, signal }: Workplace,
  ) {
    const game = new SolverGame(named.spot);
    requireRoom(game, megabytes);
    this.named = named;
    this.footprint = footprintOf(game);
    this.#trunk = new Trunk(game);
    this.#signal = signal;
    const isSmall = this.footprint.megabytes < LEAST_MEGABYTES_TO_SHARE;
    const lanes = isSmall ? 1 : workers;
    this.#shares = game.shares(lanes).map((branches, share) => {
      const lane = (this.#lanes[share % lanes] ??= isSmall ? laneHere() : openLane(share));
      return { key: randomUUID(), branches, lane };
    });
  }

  get game(): SolverGame {
    return this.#trunk.game;
  }

  get solved(): Solved {
    return this.#solved as Solved;
  }

  /** Undefined if the line does not go through the spot, leaves its tree, or ends at no decision. */
  async decisionAt(line: PublicLine): Promise<SolvedDecision | undefined> {
    const path = goesThrough(this.named.spot, line) ? pathOf(this.game, line) : undefined;
    if (path?.branch === undefined) return path && this.#trunk.decisionAt(path, line);
    const { key, lane } = this.#owners[path.branch];
    return lane.run('readBranch', { key, line, reaches: this.#trunk.reachesOn(path, line) });
  }

  /** The average strategy: the first street's, and then each branch's. */
  async *parts(): AsyncGenerator<Float32Array> {
    yield this.#trunk.save();
    for (const [branch, { key, lane }] of this.#owners.entries()) {
      yield await lane.run('saveBranch', { key, branch });
    }
  }

  close(): void {
    for (const lane of this.#lanes) lane.close();
  }

  /** By branch. */
  get #owners(): Share[] {
    const owners: Share[] = [];
    for (const share of this.#shares) for (const branch of share.branches) owners[branch] = share;
    return owners;
  }

  async #fill(work: () => Promise<Solved>): Promise<Solution> {
    const close = (): void => this.close();
    this.#signal?.addEventListener('abort', close);
    try {
      const { spot } = this.named;
      await Promise.all(
        this.#shares.map(({ key, lane, branches }) =>
          lane.run('takeBranches', { key, spot, share: branches }),
        ),
      );
      this.#solved = await work();
      return this;
    } catch (error) {
      this.close();
      this.#signal?.throwIfAborted();
      throw error;
    } finally {
      this.#signal?.removeEventListener('abort', close);
    }
  }

  async #walk<Result>(work: Passes<Result>): Promise<Result> {
    let step = work.next([]);
    while (!step.done) {
      this.#signal?.throwIfAborted();
      const pass = step.value;
      const values: Float32Array[] = [];
      await Promise.all(
        this.#shares.map(async ({ key, lane, branches }) => {
          const own = await lane.run('walkBranches', { key, pass });
          branches.forEach((branch, at) => (values[branch] = own[at]));
        }),
      );
      // A river has no branches to wait for, and must not keep the thread to itself.
      if (this.#shares.length === 0) await setImmediate();
      step = work.next(values);
    }
    return step.value;
  }
}
