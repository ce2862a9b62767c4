import { sum } from '../math/sum.ts';
import type { Reach } from '../tree/reach.ts';
import { BettingTree } from './betting-tree.ts';
import { type Block, blocksFrom, dealsAfter } from './blocks.ts';
import { type Board, boardsFrom, startingReaches } from './boards.ts';
import { LINK_LENGTH, MEETING_LENGTH, widthFor } from './holdings.ts';
import { type Both, PLAYERS, type SolverSpot } from './spot.ts';

const FLOAT_BYTES = 4;
/** A regret and an average. */
const ROW_BYTES = 2 * FLOAT_BYTES;
const TABLE_BYTES = 2 * (LINK_LENGTH + MEETING_LENGTH + 1);

/** WebAssembly can address twice this, but only with addresses that JavaScript takes as negative. */
const MOST_BYTES_IN_SHARE = 1.9e9;

/** A spot's betting and boards. Every worker derives the same from the spot. */
export class SolverGame {
  readonly tree: BettingTree;
  readonly firstBlock: Block;
  readonly firstBoard: Board;
  readonly reaches: Both<Reach>;
  /** The numbers in the longest vector. */
  readonly width: number;
  #bytesByBranch: number[] | undefined;

  /** Throws an InputError if the spot cannot be solved. */
  constructor(spot: SolverSpot) {
    this.tree = new BettingTree(spot);
    this.firstBlock = blocksFrom(this.tree.root);
    this.reaches = startingReaches(spot);
    this.firstBoard = boardsFrom(spot.line.board, this.reaches);
    this.width = widthFor(Math.max(...this.reaches.map(({ combos }) => combos.length)));
  }

  /** Of the numbers that a solve keeps, whatever the number of workers. */
  get bytes(): number {
    const vectors = 2 * this.firstBlock.nodes.length + this.#exchanged;
    const scratch = vectors * this.width * FLOAT_BYTES;
    return scratch + this.#bytesOn(this.firstBoard) + sum(this.#branchBytes);
  }

  /**
   * A branch is all that follows one next card. This deals them, by their indexes, into shares of
   * about equal work: one for each worker, or more where a share would not fit in one kernel.
   */
  shares(workers: number): number[][] {
    const bytes = this.#branchBytes;
    const largest = Math.max(1, ...bytes);
    const needed = Math.ceil(sum(bytes) / Math.max(largest, MOST_BYTES_IN_SHARE - largest));
    const count = Math.min(bytes.length, Math.max(1, Math.ceil(needed / workers)) * workers);
    return Array.from({ length: count }, (_, share) =>
      [...bytes.keys()].filter((branch) => branch % count === share),
    );
  }

  /** Whether each branch fits in a kernel by itself, as the first street must too. */
  get isDivisible(): boolean {
    const first = this.bytes - sum(this.#branchBytes);
    return Math.max(first, ...this.#branchBytes) <= MOST_BYTES_IN_SHARE;
  }

  /** The vectors that the branches send back in one pass. */
  get #exchanged(): number {
    return dealsAfter(this.firstBlock).length * this.firstBoard.next.length;
  }

  get #branchBytes(): number[] {
    const bytesFrom = (board: Board): number =>
      this.#bytesOn(board) + sum(board.next.map(bytesFrom));
    return (this.#bytesByBranch ??= this.firstBoard.next.map(bytesFrom));
  }

  #bytesOn({ cards }: Board): number {
    const rows = this.tree.rows[cards.length - this.firstBoard.cards.length];
    return sum(
      PLAYERS.map((player) => {
        const width = widthFor(this.reaches[player].without(cards).combos.length);
        return width * (rows[player] * ROW_BYTES + TABLE_BYTES);
      }),
    );
  }
}
