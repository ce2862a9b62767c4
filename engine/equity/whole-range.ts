/**
 * The potentials of many holdings against one opponent, for a small part of what they cost one by
 * one. They are summed in another order than `handPotential` sums them, so their last digits differ.
 */

import { boardKey, type Card } from '../cards/card.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { newKernelInstance, packBoard } from './kernel-instance.ts';
import type { Potential } from './potential.ts';

export type RangePotential = Pick<Potential, 'ppot' | 'npot' | 'nutpot' | 'rpot' | 'equity'>;

const FIGURES_EACH = 5;

class BoardKernel {
  readonly #wasm = newKernelInstance();
  readonly #range: Float64Array;
  readonly #asked: Uint16Array;
  readonly #figures: Float64Array;
  #boardKey = -1;

  constructor() {
    const { memory, RANGES, LISTED, FIGURES } = this.#wasm;
    this.#range = new Float64Array(memory.buffer, RANGES.value, COMBO_COUNT);
    this.#asked = new Uint16Array(memory.buffer, LISTED.value, COMBO_COUNT);
    this.#figures = new Float64Array(memory.buffer, FIGURES.value, FIGURES_EACH * COMBO_COUNT);
  }

  figuresOf(board: readonly Card[], range: HandRange, combos: Uint16Array): Float64Array {
    if (boardKey(board) !== this.#boardKey) this.#wasm.readBoard(packBoard(board), board.length);
    this.#boardKey = boardKey(board);
    this.#range.set(range.weights);
    if (!(this.#wasm.prepareRange(0) > 0)) return this.#figures.fill(NaN);
    this.#asked.set(combos);
    this.#wasm.sweepPotentials(combos.length);
    return this.#figures;
  }
}

/** One for each street, since a walk of the public tree goes back and forth between them. */
const KERNELS: BoardKernel[] = [];

/**
 * One for each combo, none of which may have a card of the board. Each figure is within 1e-7 of
 * `handPotential`'s. A holding for which that cannot be promised gets `undefined`.
 */
export function rangePotentials(
  board: readonly Card[],
  range: HandRange,
  combos: Uint16Array,
): (RangePotential | undefined)[] {
  const figures = (KERNELS[board.length] ??= new BoardKernel()).figuresOf(board, range, combos);
  const potentials: (RangePotential | undefined)[] = [];
  for (let at = 0; at < FIGURES_EACH * combos.length; at += FIGURES_EACH) {
    const ppot = figures[at];
    const npot = figures[at + 1];
    const nutpot = figures[at + 2];
    const rpot = figures[at + 3];
    const equity = figures[at + 4];
    const isSound = !Number.isNaN(ppot + npot + nutpot + rpot + equity);
    potentials.push(isSound ? { ppot, npot, nutpot, rpot, equity } : undefined);
  }
  return potentials;
}
