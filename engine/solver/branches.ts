import type { PublicLine } from '../table/hand-record.ts';
import type { Reach } from '../tree/reach.ts';
import { dealsAfter } from './blocks.ts';
import type { Board } from './boards.ts';
import type { SolvedDecision } from './decision.ts';
import type { SolverGame } from './game.ts';
import { Part } from './part.ts';
import type { BranchPass } from './pass.ts';
import { type Path, pathOf } from './path.ts';
import { type Both, opponentOf } from './spot.ts';

/** A share of what follows the first street. No branch depends on which others it is kept with. */
export class Branches {
  readonly #game: SolverGame;
  readonly #boards: readonly Board[];
  readonly #part: Part;

  /** `share` has indexes of the first board's `next`. */
  constructor(game: SolverGame, share: readonly number[]) {
    this.#game = game;
    this.#boards = share.map((branch) => game.firstBoard.next[branch]);
    this.#part = new Part(game, (board) => this.#boards.includes(board));
  }

  /** The values of each, in the order of the share. */
  walk(pass: BranchPass, onBranch?: () => void): Float32Array[] {
    const [part, { firstBlock }] = [this.#part, this.#game];
    const deals = dealsAfter(firstBlock);
    part.begin(pass);
    deals.forEach((deal, at) => part.setReach(deal, pass.reaches[at]));
    return this.#boards.map((board) => {
      part.kernel.wasm.visit(...part.addressesOf(firstBlock, board));
      onBranch?.();
      return part.branchValues(deals.length).slice();
    });
  }

  /** For a line that ends in one of them. `entering` is what the trunk's `reachesOn` gives. */
  decisionAt(line: PublicLine, entering: Both<Reach>): SolvedDecision {
    const part = this.#part;
    const { moves, end } = pathOf(this.#game, line) as Path;
    const later = moves.filter(({ board }) => board !== this.#game.firstBoard);
    const inRound = later.filter(({ board }) => board === end.board);
    const atRoot = part.follow(later.slice(0, later.length - inRound.length), entering);
    const root = inRound.at(0)?.node ?? end.node;
    const block = part.blockOf(root);
    const { player: hero, children } = end.node;
    const other = opponentOf(hero);
    part.begin({ mode: 'respond', hero, iteration: 1 });
    for (const deal of block.deals) part.setReach(deal.children[0], null);
    part.setReach(root, part.vectorOf(atRoot[other], end, other));
    part.kernel.wasm.walk(...part.addressesOf(block, end.board));
    const values = children.map((child) => part.reachAt(child) && part.valuesAt(child));
    return part.decisionAt(end, line.board, part.follow(inRound, atRoot), values);
  }

  save(branch: number): Float32Array {
    return this.#part.save(this.#game.firstBoard.next[branch]);
  }

  load(branch: number, saved: Float32Array): void {
    this.#part.load(this.#game.firstBoard.next[branch], saved);
  }
}
