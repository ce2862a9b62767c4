import { sum } from '../math/sum.ts';
import type { PublicLine } from '../table/hand-record.ts';
import { type Reach, weightsMet } from '../tree/reach.ts';
import type { BettingNode } from './betting-tree.ts';
import { dealsAfter } from './blocks.ts';
import { NO_RENAMING } from './boards.ts';
import type { SolvedDecision } from './decision.ts';
import type { SolverGame } from './game.ts';
import { Part } from './part.ts';
import type { Pass, Passes } from './pass.ts';
import type { Path } from './path.ts';
import { both, type Both, opponentOf, type Player } from './spot.ts';

/** The first street of a game. It begins and ends each pass; `Branches` do all that lies between. */
export class Trunk {
  readonly game: SolverGame;
  readonly #part: Part;
  readonly #starts: Both<Float32Array>;
  /** The weight of all pairs of holdings that can be dealt. */
  readonly pairs: number;
  /** By the node after an action: the values of whoever took it, in its last best response. */
  readonly #responses = new Map<BettingNode, Float32Array | null>();

  constructor(game: SolverGame) {
    const { firstBoard: board, reaches } = game;
    const place = { board, renaming: NO_RENAMING };
    this.game = game;
    this.#part = new Part(game, (one) => one === board);
    this.#starts = both((player) => this.#part.vectorOf(reaches[player], place, player));
    const met = weightsMet(reaches[0].combos, reaches[1]);
    this.pairs = sum(met.map((weight, at) => weight * reaches[0].chances[at]));
  }

  /** Gives the chips that the hero takes on average. */
  *walk(pass: Pass): Passes<number> {
    const { firstBlock: block, firstBoard: board, tree } = this.game;
    const part = this.#part;
    const { wasm } = part.kernel;
    part.begin(pass);
    part.setReach(tree.root, this.#starts[opponentOf(pass.hero)]);
    wasm.descend(...part.addressesOf(block, board));
    const deals = dealsAfter(block);
    const reaches = deals.map((deal) => part.reachAt(deal)?.slice() ?? null);
    const branchValues = yield { ...pass, reaches };
    board.next.forEach((next, branch) => {
      part.branchValues(deals.length).set(branchValues[branch]);
      wasm.collect(...part.addressesOf(block, next));
    });
    wasm.ascend(...part.addressesOf(block, board));
    if (pass.mode === 'respond') this.#keepResponse(pass.hero);
    const values = part.valuesAt(tree.root);
    const won = this.#starts[pass.hero].reduce((total, one, at) => total + one * values[at], 0);
    return won / this.pairs;
  }

  /** Where the path ends or leaves the first street, without the cards of the line's board. */
  reachesOn({ moves }: Path, { board }: PublicLine): Both<Reach> {
    const { firstBoard, reaches } = this.game;
    return this.#part.follow(
      moves.filter((move) => move.board === firstBoard),
      both((player) => reaches[player].without(board)),
    );
  }

  /** For a path that ends on the first street, once both best responses have been walked. */
  decisionAt(path: Path, line: PublicLine): SolvedDecision {
    const values = path.end.node.children.map((child) => this.#responses.get(child) ?? null);
    return this.#part.decisionAt(path.end, line.board, this.reachesOn(path, line), values);
  }

  save(): Float32Array {
    return this.#part.save(this.game.firstBoard);
  }

  load(saved: Float32Array): void {
    this.#part.load(this.game.firstBoard, saved);
  }

  #keepResponse(hero: Player): void {
    for (const { player, children, kind } of this.game.firstBlock.nodes) {
      if (kind !== 'decision' || player !== hero) continue;
      for (const child of children) {
        this.#responses.set(child, this.#part.reachAt(child) && this.#part.valuesAt(child).slice());
      }
    }
  }
}
