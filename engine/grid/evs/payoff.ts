import { settle } from '../../table/pots.ts';
import type { TableView } from '../../table/table-view.ts';
import { committedBy } from '../protocol/table-state.ts';

/** The big blinds that `hero` wins over the whole hand, which is over or which it has left. */
export function payoffOf(
  table: TableView,
  hero: number,
  handValue: (position: number) => number,
): number {
  const { stacks, bigBlind } = table.setup;
  if (table.folded[hero]) return -committedBy(table, hero) / bigBlind;
  return (settle(table, handValue).finishingStacks[hero] - stacks[hero]) / bigBlind;
}
