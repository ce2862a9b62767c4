import type { Card } from '../../cards/card.ts';
import { IllegalMoveError } from '../../table/legality.ts';
import type { TableView } from '../../table/table-view.ts';

const FULL_BOARD = 5;
const CARDS_ON = { preflop: 0, flop: 3, turn: 4, river: FULL_BOARD };

/** The cards that were out when the betting ended, which every run of the board shares. */
export function sharedCardCount({ actions }: Pick<TableView, 'actions'>): number {
  return CARDS_ON[actions.at(-1)?.street ?? 'preflop'];
}

/** The further runs of a board after an all-in. Each is dealt to the river before the next starts. */
export class LaterBoards {
  readonly boards: Card[][] = [];

  get areComplete(): boolean {
    return this.boards.every(({ length }) => length === FULL_BOARD);
  }

  static areDue(table: TableView): boolean {
    return table.phase === 'showdown' && sharedCardCount(table) < FULL_BOARD;
  }

  deal(cards: readonly Card[], table: TableView): void {
    if (this.areComplete) this.boards.push(table.board.slice(0, sharedCardCount(table)));
    const board = this.boards[this.boards.length - 1];
    if (cards.length !== (board.length === 0 ? 3 : 1)) {
      const due = board.length === 0 ? 'three cards' : 'one card';
      throw new IllegalMoveError(
        `run ${this.boards.length + 1} of the board is due ${due}, not ${cards.length}`,
      );
    }
    board.push(...cards);
  }
}
