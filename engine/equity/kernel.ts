import type { Card, Holding } from '../cards/card.ts';
import { FIRST_VALUE } from '../cards/evaluator-classes.ts';
import * as tables from '../cards/evaluator-tables.ts';
import { BoundedCache } from '../ranges/bounded-cache.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { KERNEL_BYTES } from './generated/kernel-bytes.ts';
import type { Runouts } from './runouts.ts';
import { MAX_OPPONENTS } from './settings.ts';
import { TALLY_CELLS } from './tally.ts';
import { instantiate } from './webassembly.ts';

type TableName = 'LARGER_SET' | 'RIVER_VALUE' | 'SET_VALUE' | 'FLUSH_VALUE' | 'FIRST_VALUE';

/** See assembly/index.ts. The capitalised exports are addresses. */
interface Exports extends Record<TableName | 'RANGES' | 'COUNTS' | 'TALLY', { value: number }> {
  memory: { buffer: ArrayBuffer };
  fillFlushRows(): void;
  setSpot(holeHigh: Card, holeLow: Card, board: number, boardSize: number): void;
  prepareRange(slot: number): number;
  countRunouts(): void;
  tallyExactly(): void;
  listCompletions(): void;
  nutShare(slots: number): number;
  tallySamples(opponents: number, slots: number, samples: number, ...seed: number[]): number;
  setEntry(entry: number, high: Card, low: Card, weight: number): void;
  sweepBoard(entries: number, board: number, boardSize: number, copies: number): void;
  weightBeatenBy(entry: number): number;
}

const ANY_TWO = HandRange.uniform();

const pack = (board: readonly Card[]): number =>
  board.reduceRight((packed, card) => packed * 64 + card, 0);

/** A walk of the public tree comes back to every holding on a board, each time with another range. */
export const SPOTS_KEPT = 1280;

/** The WebAssembly kernel. It keeps the last spots' counts, so another range there costs little. */
class Kernel {
  readonly #wasm = instantiate<Exports>(KERNEL_BYTES);
  readonly #ranges: Float64Array;
  readonly #tally: Float64Array;
  readonly #counts: Int32Array;
  readonly #keptCounts = new BoundedCache<Int32Array>(SPOTS_KEPT);
  #spotKey = -1;
  #hasCounts = false;

  constructor() {
    const { buffer } = this.#wasm.memory;
    tables.fillTables();
    for (const name of ['LARGER_SET', 'RIVER_VALUE', 'SET_VALUE', 'FLUSH_VALUE'] as const) {
      new Uint16Array(buffer, this.#wasm[name].value).set(tables[name]);
    }
    new Uint16Array(buffer, this.#wasm.FIRST_VALUE.value).set(FIRST_VALUE);
    this.#wasm.fillFlushRows();
    this.#ranges = new Float64Array(buffer, this.#wasm.RANGES.value, MAX_OPPONENTS * COMBO_COUNT);
    this.#counts = new Int32Array(buffer, this.#wasm.COUNTS.value, COMBO_COUNT);
    this.#tally = new Float64Array(buffer, this.#wasm.TALLY.value, TALLY_CELLS);
  }

  /** The cards must be distinct, with 3 to 5 on the board. */
  setSpot({ 0: high, 1: low }: Holding, board: readonly Card[]): void {
    const packedBoard = pack(board);
    const key = ((packedBoard * 8 + board.length) * 64 + high) * 64 + low;
    if (key === this.#spotKey) return;
    this.#spotKey = key;
    this.#hasCounts = false;
    this.#wasm.setSpot(high, low, packedBoard, board.length);
    this.#wasm.listCompletions();
  }

  /** No range means a uniform one. Returns the weight that the spot leaves, NaN if any is invalid. */
  setRange(slot: number, range = ANY_TWO): number {
    this.#ranges.set(range.weights, slot * COMBO_COUNT);
    return this.#wasm.prepareRange(slot);
  }

  nutShare(slots: number): number {
    return this.#wasm.nutShare(slots);
  }

  /** Against the range in slot 0. Like any tally, it lasts until the next is asked for. */
  tallyExactly(): Float64Array {
    if (!this.#hasCounts) this.#counts.set(this.#keptCounts.get(this.#spotKey, this.#count));
    this.#hasCounts = true;
    this.#wasm.tallyExactly();
    return this.#tally;
  }

  readonly #count = (copy: Int32Array = new Int32Array(COMBO_COUNT)): Int32Array => {
    this.#wasm.countRunouts();
    copy.set(this.#counts);
    return copy;
  };

  /** With no slots the opponents are uniform. Gives up on ranges that nearly always clash. */
  tallySamples(
    opponents: number,
    slots: number,
    samples: number,
    seed: readonly [number, number],
  ): Float64Array | undefined {
    return this.#wasm.tallySamples(opponents, slots, samples, ...seed) ? this.#tally : undefined;
  }

  /** For each holding, the weight of the others that it beats, summed over the boards. */
  weightsBeaten(
    holdings: readonly Holding[],
    weights: Float64Array,
    boards: Runouts,
  ): Float64Array {
    holdings.forEach(([high, low], entry) => this.#wasm.setEntry(entry, high, low, weights[entry]));
    boards((board, copies) =>
      this.#wasm.sweepBoard(holdings.length, pack(board), board.length, copies),
    );
    return weights.map((_, entry) => this.#wasm.weightBeatenBy(entry));
  }
}

let shared: Kernel | undefined;

export function sharedKernel(): Kernel {
  return (shared ??= new Kernel());
}
