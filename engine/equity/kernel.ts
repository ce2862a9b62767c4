import { boardKey, type Card, type Holding } from '../cards/card.ts';
import { BoundedCache } from '../ranges/bounded-cache.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { packBoard, sharedInstance } from './kernel-instance.ts';
import type { Runouts } from './runouts.ts';
import { MAX_OPPONENTS } from './settings.ts';
import { TALLY_CELLS } from './tally.ts';

/** Asked one by one, every holding on a board may come back with another range. */
export const SPOTS_KEPT = 1280;

/** Deals are sampled in batches of so many. */
const SAMPLES_IN_BATCH = 256;

export interface Sampling {
  readonly opponents: number;
  readonly slots: number;
  samples: number;
}

/** The WebAssembly kernel. It keeps the last spots' counts, so another range there costs little. */
class Kernel {
  readonly #wasm = sharedInstance();
  readonly #ranges: Float64Array;
  readonly #listed: Uint16Array;
  readonly #tally: Float64Array;
  readonly #counts: Int32Array;
  readonly #keptCounts = new BoundedCache<Int32Array>(SPOTS_KEPT);
  #spotKey = -1;
  #boardKey = -1;
  #hasCounts = false;
  #hasCompletions = false;
  /** The latest, for as long as the kernel can go on with it. */
  sampling: Sampling | undefined;

  constructor() {
    const { buffer } = this.#wasm.memory;
    this.#ranges = new Float64Array(buffer, this.#wasm.RANGES.value, MAX_OPPONENTS * COMBO_COUNT);
    this.#listed = new Uint16Array(buffer, this.#wasm.LISTED.value, COMBO_COUNT);
    this.#counts = new Int32Array(buffer, this.#wasm.COUNTS.value, COMBO_COUNT);
    this.#tally = new Float64Array(buffer, this.#wasm.TALLY.value, TALLY_CELLS);
  }

  /** The cards must be distinct, with 3 to 5 on the board. */
  setSpot({ 0: high, 1: low }: Holding, board: readonly Card[]): void {
    this.sampling = undefined;
    const packedBoard = packBoard(board);
    const key = ((packedBoard * 8 + board.length) * 64 + high) * 64 + low;
    if (key === this.#spotKey) return;
    this.#spotKey = key;
    this.#hasCounts = this.#hasCompletions = false;
    if (boardKey(board) !== this.#boardKey) this.#wasm.setBoard(packedBoard, board.length);
    this.#boardKey = boardKey(board);
    this.#wasm.setHole(high, low);
  }

  /** No range means a uniform one. Returns the weight that the spot leaves, NaN if any is invalid. */
  setRange(slot: number, range?: HandRange): number {
    this.sampling = undefined;
    if (range === undefined) return this.#wasm.prepareUniformRange(slot);
    this.#ranges.set(range.weights, slot * COMBO_COUNT);
    return this.#wasm.prepareRange(slot);
  }

  nutShare(slots: number): number {
    if (!this.#hasCompletions) this.#wasm.listCompletions();
    this.#hasCompletions = true;
    return this.#wasm.nutShare(slots);
  }

  /** Against the range in slot 0. Like any tally, it lasts until the next is asked for. */
  tallyExactly(): Float64Array {
    this.#loadCounts();
    this.#wasm.tallyExactly();
    return this.#tally;
  }

  /** The same for a range that is given as its combos, in order, and their weights. It uses up slot 0. */
  tallyListed(combos: Uint16Array, weights: Float64Array): Float64Array {
    this.#loadCounts();
    this.#listed.set(combos);
    this.#ranges.set(weights);
    this.#wasm.tallyListed(combos.length);
    return this.#tally;
  }

  #loadCounts(): void {
    if (!this.#hasCounts) this.#counts.set(this.#keptCounts.get(this.#spotKey, this.#count));
    this.#hasCounts = true;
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
    if (!this.#wasm.tallySamples(opponents, slots, samples, ...seed)) return undefined;
    this.sampling = { opponents, slots, samples };
    return this.#tally;
  }

  /** The tally of a larger sample, if the kernel can get it by going on with this one. */
  sampleOn(sampling: Sampling | undefined, samples: number): Float64Array | undefined {
    if (sampling === undefined || sampling !== this.sampling) return undefined;
    const { opponents, slots, samples: drawn } = sampling;
    if (drawn > samples || drawn % SAMPLES_IN_BATCH !== 0) return undefined;
    sampling.samples = samples;
    if (this.#wasm.tallyMoreSamples(opponents, slots, samples - drawn)) return this.#tally;
    return (this.sampling = undefined);
  }

  /** For each holding, the weight of the others that it beats, summed over the boards. */
  weightsBeaten(
    holdings: readonly Holding[],
    weights: Float64Array,
    boards: Runouts,
  ): Float64Array {
    holdings.forEach(([high, low], entry) => this.#wasm.setEntry(entry, high, low, weights[entry]));
    boards((board, copies) =>
      this.#wasm.sweepBoard(holdings.length, packBoard(board), board.length, copies),
    );
    return weights.map((_, entry) => this.#wasm.weightBeatenBy(entry));
  }
}

let shared: Kernel | undefined;

export function sharedKernel(): Kernel {
  return (shared ??= new Kernel());
}
