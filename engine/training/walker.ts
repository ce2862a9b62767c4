import { instantiate } from '../equity/webassembly.ts';
import type { RandomStream } from '../math/random.ts';
import { KERNEL_BYTES } from './generated/kernel-bytes.ts';
import { bitsOf, cellsIn, type Graph } from './graph.ts';
import { weightsIn } from './plan.ts';

/** See assembly/walk.ts. */
interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  FREE_MEMORY: { value: number };
  seedRandom(high: number, low: number): void;
  setTables(graph: number, regrets: number, averages: number, visits: number): void;
  setStreet(street: number, start: number, width: number): void;
  setRoots(address: number, count: number, seats: number): void;
  setDeals(address: number, boards: number, holdingsEach: number): void;
  setWeights(ofRegrets: number, ofAverages: number): void;
  iterate(count: number): void;
}

const PAGE_BYTES = 65_536;

/** A holding's bucket on each of the four streets, its value at showdown, and a zero. */
export const HOLDING_CELLS = 6;
export const MOST_BOARDS = 256;
const MOST_HOLDINGS = 32;

/** Boards, each with the same number of holdings, any of which can sit at one table. */
export interface Deals {
  readonly cells: Uint16Array;
  readonly holdingsEach: number;
}

/** The kernel with one graph in its memory. */
export class Walker {
  readonly regrets: Float32Array;
  /** How often each action was taken, and after those, how often each situation came up. */
  readonly averages: Float32Array;
  readonly #deals: Uint16Array;
  readonly #wasm = instantiate<Exports>(KERNEL_BYTES);

  constructor({ words, roots, seats, streets, situations }: Graph) {
    const cells = cellsIn(streets);
    const wasm = this.#wasm;
    let free = Math.ceil(wasm.FREE_MEMORY.value / 16) * 16;
    const reserve = (count: number): number => (free += 4 * count) - 4 * count;
    const dealCells = MOST_BOARDS * MOST_HOLDINGS * HOLDING_CELLS;
    const sizes = [words.length, 2 * roots.length, dealCells / 2, cells, cells + situations];
    const [graphAt, rootsAt, dealsAt, regretsAt, averagesAt] = sizes.map(reserve);
    wasm.memory.grow(Math.ceil(free / PAGE_BYTES));

    const { buffer } = wasm.memory;
    new Uint32Array(buffer, graphAt).set(words);
    new Uint32Array(buffer, rootsAt).set(roots.flatMap(({ node, pot }) => [node, bitsOf(pot)]));
    this.#deals = new Uint16Array(buffer, dealsAt, dealCells);
    this.regrets = new Float32Array(buffer, regretsAt, cells);
    this.averages = new Float32Array(buffer, averagesAt, cells + situations);
    wasm.setTables(graphAt, regretsAt, averagesAt, averagesAt + 4 * cells);
    wasm.setRoots(rootsAt, roots.length, seats);
    streets.forEach(({ width }, at) => wasm.setStreet(at, cellsIn(streets.slice(0, at)), width));
  }

  startRound(round: number, random: RandomStream): void {
    const { ofRegrets, ofAverages } = weightsIn(round);
    this.#wasm.setWeights(ofRegrets, ofAverages);
    this.#wasm.seedRandom(random.nextUint32(), random.nextUint32());
  }

  iterate(count: number, { cells, holdingsEach }: Deals): void {
    this.#deals.set(cells);
    const boards = cells.length / (HOLDING_CELLS * holdingsEach);
    this.#wasm.setDeals(this.#deals.byteOffset, boards, holdingsEach);
    this.#wasm.iterate(count);
  }
}
