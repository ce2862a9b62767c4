import { renamedCombo } from '../equity/runouts.ts';
import { sum } from '../math/sum.ts';
import { InputError } from '../problems/diagnostic.ts';
import { type Reach, weightsMet } from '../tree/reach.ts';
import { BettingRecords, type NodeRecord } from './betting-records.ts';
import type { BettingNode } from './betting-tree.ts';
import type { Block } from './blocks.ts';
import { type BoardRecord, BoardRecords } from './board-records.ts';
import type { Board } from './boards.ts';
import { bestActionOf, type SolvedDecision } from './decision.ts';
import type { SolverGame } from './game.ts';
import { holdingsOn, placesOf } from './holdings.ts';
import { type Address, Kernel } from './kernel.ts';
import { type Pass, settingsOf } from './pass.ts';
import type { Path, Place } from './path.ts';
import { both, type Both, opponentOf, type Player } from './spot.ts';

/** Below this share of its start, a holding's average is left over from the first iterations. */
const LEAST_LEARNT_REACH = 1e-4;
/** The kernel's sums have seven digits, so less of the opponent's reach than this gives no EV. */
const LEAST_SHARE_MET = 1e-4;

/** A kernel with the regrets and averages of some of a game's boards. */
export class Part {
  readonly game: SolverGame;
  readonly kernel = new Kernel();
  readonly betting: BettingRecords;
  readonly #boards: BoardRecords;

  constructor(game: SolverGame, isOwn: (board: Board) => boolean) {
    this.game = game;
    this.betting = new BettingRecords(this.kernel, game);
    this.#boards = new BoardRecords(this.kernel, game, isOwn);
  }

  begin(pass: Pass): void {
    this.kernel.wasm.setPass(...settingsOf(pass));
  }

  /** What the kernel's walks take. */
  addressesOf(block: Block, board: Board): [Address, Address] {
    return [this.betting.blocks.get(block) as Address, this.#recordOn(board).address];
  }

  blockOf(node: BettingNode): Block {
    return this.#recordAt(node).block;
  }

  /** The opponent's, as the last pass left it. */
  reachAt(node: BettingNode): Float32Array | null {
    const [address] = this.kernel.words(this.#recordAt(node).reachField, 1);
    return address === 0 ? null : this.kernel.floats(address, this.game.width);
  }

  setReach(node: BettingNode, reach: Float32Array | null): void {
    const { reachField, ownReach } = this.#recordAt(node);
    this.kernel.words(reachField, 1)[0] = reach ? ownReach : 0;
    if (reach) this.kernel.floats(ownReach, this.game.width).fill(0, reach.length).set(reach);
  }

  /** The hero's, as the last pass left them. */
  valuesAt(node: BettingNode): Float32Array {
    return this.kernel.floats(this.#recordAt(node).values, this.game.width);
  }

  /** The values of the roots of the second street, on one board. */
  branchValues(deals: number): Float32Array {
    return this.kernel.floats(this.betting.scratch[1].rootValues, deals * this.game.width);
  }

  /** A reach in the order of the kernel's vectors. */
  vectorOf(reach: Reach, place: Omit<Place, 'node'>, player: Player): Float32Array {
    const vector = new Float32Array(this.#recordOn(place.board).widths[player]);
    const placeOf = this.#finder(place, player);
    reach.combos.forEach((combo, at) => (vector[placeOf(combo)] = reach.chances[at]));
    return vector;
  }

  /** After moves on this part's boards. The reaches must hold no card of those boards. */
  follow(moves: Path['moves'], reaches: Both<Reach>): Both<Reach> {
    return both((player) =>
      moves
        .filter(({ node }) => node.player === player)
        .reduce((reach, move) => {
          const shares = this.#mixesAt(move, reach.combos)[move.taken];
          return reach.scaledBy((_, at) => shares[at]);
        }, reaches[player]),
    );
  }

  /** `values` are those of the node's children, after a best response to the opponent's reach. */
  decisionAt(
    place: Place,
    cards: Board['cards'],
    reaches: Both<Reach>,
    values: readonly (Float32Array | null)[],
  ): SolvedDecision {
    const { actions, player } = place.node;
    const { table, positions } = this.game.tree;
    const spent = table.setup.stacks[positions[player]] - table.stacks[positions[player]];
    const { combos, chances: initial } = this.game.reaches[player].without(cards);
    const { weights } = reaches[player].toRange();
    const reach = Float64Array.from(combos, (combo) => weights[combo]);
    const other = reaches[opponentOf(player)];
    const met = weightsMet(combos, other);
    const leastMet = LEAST_SHARE_MET * sum(other.chances);
    const placeOf = this.#finder(place, player);
    const evs = values.map((row) =>
      met.map((weight, at) =>
        row && weight > leastMet ? row[placeOf(combos[at])] / weight - spent : NaN,
      ),
    );
    const mixes = this.#mixesAt(place, combos);
    reach.forEach((chance, at) => {
      if (chance >= LEAST_LEARNT_REACH * initial[at]) return;
      const best = bestActionOf(evs, at);
      mixes.forEach((mix, action) => (mix[at] = Number(action === best)));
    });
    return { actions, combos, reach, met, mixes, evs };
  }

  /** The averages of a board and, after the first street, of all that follow it. */
  save(board: Board): Float32Array {
    const rows = this.#averagesFrom(board);
    const saved = new Float32Array(sum(rows.map(({ length }) => length)));
    let start = 0;
    for (const row of rows) saved.subarray(start, (start += row.length)).set(row);
    return saved;
  }

  load(board: Board, saved: Float32Array): void {
    let start = 0;
    for (const row of this.#averagesFrom(board))
      row.set(saved.subarray(start, (start += row.length)));
    if (start !== saved.length) throw new InputError('the saved strategy does not fit its spot');
  }

  #averagesFrom(board: Board): Float32Array[] {
    const later = board === this.game.firstBoard ? [] : board.next;
    return [...this.#averagesOn(board), ...later.flatMap((next) => this.#averagesFrom(next))];
  }

  /** All that a board has learnt, for each player: a row for each action, in the tree's order. */
  #averagesOn(board: Board): Both<Float32Array> {
    const { averages, widths } = this.#recordOn(board);
    const rows = this.game.tree.rows[board.cards.length - this.game.firstBoard.cards.length];
    return both((player) => this.kernel.floats(averages[player], rows[player] * widths[player]));
  }

  #mixesAt(place: Place, combos: Uint16Array): Float64Array[] {
    const { actions, player, row } = place.node;
    const mixes = actions.map(() => new Float64Array(combos.length).fill(1 / actions.length));
    if (actions.length === 1) return mixes;
    const averages = this.#averagesOn(place.board)[player];
    const width = this.#recordOn(place.board).widths[player];
    const placeOf = this.#finder(place, player);
    combos.forEach((combo, at) => {
      const weights = actions.map((_, action) => averages[(row + action) * width + placeOf(combo)]);
      const total = sum(weights);
      if (total > 0) weights.forEach((weight, action) => (mixes[action][at] = weight / total));
    });
    return mixes;
  }

  /** Gives each combo's place in the player's vectors. */
  #finder({ board, renaming }: Omit<Place, 'node'>, player: Player): (combo: number) => number {
    const places = placesOf(holdingsOn(board.cards, this.game.reaches)[player]);
    return (combo) => places[renamedCombo(combo, renaming)];
  }

  #recordAt(node: BettingNode): NodeRecord {
    return this.betting.nodes.get(node) as NodeRecord;
  }

  #recordOn(board: Board): BoardRecord {
    return this.#boards.boards.get(board) as BoardRecord;
  }
}
