import { boardKey, type Card, DECK_SIZE, type Holding } from '../cards/card.ts';
import { BoundedCache } from '../ranges/bounded-cache.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import { packBoard, sharedInstance } from './kernel-instance.ts';
import { findStrongDraws } from './strong-draws.ts';

/** As many as assembly/rankings.ts has room for. */
const RANKINGS_KEPT = 64;

/** Every holding's made hand on one board of 3 to 5 cards. See assembly/rankings.ts. */
export class BoardRanking {
  readonly address: number;
  readonly #wasm = sharedInstance();
  readonly #runs: Uint8Array;
  readonly #draws: DataView;
  #board: readonly Card[] = [];
  #hasDraws = false;

  constructor(slot: number) {
    const { memory, RUNS, DRAWS } = this.#wasm;
    this.address = this.#wasm.rankingAt(slot);
    this.#runs = new Uint8Array(memory.buffer, this.address + RUNS.value, COMBO_COUNT);
    this.#draws = new DataView(memory.buffer, this.address + DRAWS.value);
  }

  reset(board: readonly Card[]): this {
    this.#wasm.rankBoard(this.address, packBoard(board), board.length);
    this.#board = board.slice();
    this.#hasDraws = false;
    return this;
  }

  /** For those of the kernel's functions that tell draws from other hands. */
  get addressWithDraws(): number {
    if (!this.#hasDraws) findStrongDraws(this.#board, this.#draws);
    this.#hasDraws = true;
    return this.address;
  }

  /** By combo, about the share of the holdings that it beats: blockers are ignored. */
  sharesBeaten(shares: Float32Array): Float32Array {
    const startOf = (run: number): number => this.#wasm.runStart(this.address, run);
    const blocked = this.#wasm.blockedRun(this.address);
    const live = startOf(blocked);
    const byRun: number[] = [];
    for (let run = 0; run < blocked; run++)
      byRun.push(1 - (startOf(run) + startOf(run + 1)) / (2 * live));
    const runs = this.#runs;
    for (let combo = 0; combo < runs.length; combo++) {
      if (runs[combo] < blocked) shares[combo] = byRun[runs[combo]];
    }
    return shares;
  }

  /** The chance of being ahead of one random holding now; a tie counts half. */
  strengthOf(hole: Holding): number {
    const counts = this.#wasm.rivalsOf(this.address, hole[0], hole[1]);
    const unseen = DECK_SIZE - 2 - this.#board.length;
    const rivals = (unseen * (unseen - 1)) / 2;
    return (rivals + (counts >> 16) - (counts & 0xffff)) / (2 * rivals);
  }

  /** Whether as many holdings are ahead of each, and as many behind. */
  standAlike(one: Holding, other: Holding): boolean {
    const { address } = this;
    return (
      this.#wasm.rivalsOf(address, one[0], one[1]) ===
      this.#wasm.rivalsOf(address, other[0], other[1])
    );
  }

  isUnbeaten(hole: Holding): boolean {
    return (this.#wasm.rivalsOf(this.address, hole[0], hole[1]) & 0xffff) === 0;
  }
}

const RANKINGS = new BoundedCache<BoardRanking>(RANKINGS_KEPT);
let slotsTaken = 0;

/** Use it at once: it is written over when many other boards have been asked about. */
export function rankingOn(board: readonly Card[]): BoardRanking {
  return RANKINGS.get(boardKey(board), (spare = new BoardRanking(slotsTaken++)) =>
    spare.reset(board),
  );
}
