import { buildPots } from '../table/pots.ts';
import type { TableView } from '../table/table-view.ts';

/** What a player gains from each outcome of a showdown against one opponent. */
export interface Payoffs {
  readonly loss: number;
  readonly tie: number;
  readonly win: number;
}

/**
 * The chips that a position ends with, less `start`, once the betting is over and at most two are
 * left. A tie halves an odd chip too.
 */
export function payoffsOf(table: TableView, position: number, start: number): Payoffs {
  let [loss, contested] = [table.stacks[position] - start, 0];
  for (const { chips, contenders } of buildPots(table)) {
    if (!contenders.includes(position)) continue;
    if (contenders.length === 1) loss += chips;
    else contested += chips;
  }
  return { loss, tie: loss + contested / 2, win: loss + contested };
}
