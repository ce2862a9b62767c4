/** Lays the boards out in a kernel's memory, as the boards and sides of assembly/records.ts. */

import { boardKey, DECK_SIZE } from '../cards/card.ts';
import { renamedCombo } from '../equity/runouts.ts';
import type { Board } from './boards.ts';
import type { SolverGame } from './game.ts';
import { type Holdings, holdingsOn, linksOf, meetingsOf, placesOf, widthFor } from './holdings.ts';
import type { Address, Kernel } from './kernel.ts';
import { both, type Both, opponentOf, type Player } from './spot.ts';

export interface BoardRecord {
  readonly address: Address;
  /** Of each player's vectors. */
  readonly widths: Both<number>;
  readonly averages: Both<Address>;
}

/** The words of a side that depend only on which cards are on the board, and not on their order. */
type Tables = Both<readonly [links: Address, meetings: Address]>;

export class BoardRecords {
  readonly boards = new Map<Board, BoardRecord>();
  readonly #kernel: Kernel;
  readonly #game: SolverGame;
  readonly #known = new Map<number, { holdings: Both<Holdings>; tables: Tables }>();

  /** Only the boards that `isOwn` get regrets and averages. The others' cards are not dealt on. */
  constructor(kernel: Kernel, game: SolverGame, isOwn: (board: Board) => boolean) {
    this.#kernel = kernel;
    this.#game = game;
    const { firstBoard } = game;
    const { holdings } = this.#prepared(firstBoard);
    this.#write(firstBoard, undefined, isOwn(firstBoard), 0, false);
    const places = both((player) => placesOf(holdings[player]));
    for (const board of firstBoard.next) this.#write(board, places, isOwn(board), 0, isOwn(board));
    this.#known.clear();
  }

  #write(
    board: Board,
    before: Both<Uint16Array> | undefined,
    isOwn: boolean,
    sibling: Address,
    dealsOn: boolean,
  ): Address {
    const kernel = this.#kernel;
    const { holdings, tables } = this.#prepared(board);
    const rows = this.#game.tree.rows[board.cards.length - this.#game.firstBoard.cards.length];
    const widths = both((player) => widthFor(holdings[player].combos.length));
    const room = (player: Player): Address =>
      isOwn ? kernel.allocate(4 * widths[player] * rows[player]) : 0;
    const [regrets, averages] = [both(room), both(room)];
    const needsTwins = board.symmetries.length > 0 && (board.next.length > 0 || !before);
    const sides = both((player) => {
      const own = holdings[player];
      const places = before ? kernel.store(placesBefore(board, own, before[player])) : 0;
      const twins = needsTwins ? kernel.store(twinsOf(board, own)) : 0;
      const vectors = [own.combos.length, 4 * widths[player], regrets[player], averages[player]];
      return kernel.store(Int32Array.of(...vectors, places, twins, ...tables[player]));
    });
    const after = dealsOn ? board.next : [];
    const places = after.length > 0 ? both((player) => placesOf(holdings[player])) : undefined;
    const next = after.reduceRight((later, one) => this.#write(one, places, true, later, true), 0);
    const address = kernel.store(Int32Array.of(...sides, board.copies.length, 0, next, sibling));
    // Neither the board before nor the two holdings can come.
    kernel.floats(address, 4)[3] = 1 / (DECK_SIZE - (board.cards.length - 1) - 4);
    this.boards.set(board, { address, widths, averages });
    return address;
  }

  #prepared({ cards }: Board): { holdings: Both<Holdings>; tables: Tables } {
    const key = boardKey(cards.toSorted((one, other) => one - other));
    let known = this.#known.get(key);
    if (known === undefined) {
      const holdings = holdingsOn(cards, this.#game.reaches);
      const tables: Tables = both((player) => [
        this.#kernel.store(linksOf(holdings[player])),
        this.#kernel.store(meetingsOf(holdings[player], holdings[opponentOf(player)])),
      ]);
      this.#known.set(key, (known = { holdings, tables }));
    }
    return known;
  }
}

function placesBefore({ copies }: Board, { combos }: Holdings, before: Uint16Array): Uint16Array {
  const places = new Uint16Array(copies.length * combos.length);
  copies.forEach((renaming, copy) => {
    for (let at = 0; at < combos.length; at++) {
      places[copy * combos.length + at] = before[renamedCombo(combos[at], renaming)];
    }
  });
  return places;
}

function twinsOf({ symmetries }: Board, holdings: Holdings): Uint16Array {
  const places = placesOf(holdings);
  return holdings.combos.map((combo, at) =>
    Math.min(at, ...symmetries.map((renaming) => places[renamedCombo(combo, renaming)])),
  );
}
