import { clamp } from '../../../../engine/math/portable.ts';
import type { TableView } from '../../../../engine/table/table-view.ts';

/** Each is added to the bet, as a share of the pot after calling. */
export const BET_SIZES = [
  { label: 'Min', share: 0 },
  { label: '½', share: 0.5 },
  { label: '¾', share: 0.75 },
  { label: 'Pot', share: 1 },
  { label: 'All-in', share: Infinity },
] as const;

/** The nearest legal total for the street. */
export function raiseBy(share: number, table: TableView): number {
  const to = table.currentBet + Math.round(share * (table.pot + table.toCall));
  return clamp(to, table.minRaiseTo, table.maxRaiseTo);
}
