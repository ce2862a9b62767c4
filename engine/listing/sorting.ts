import { rankOf, suitOf } from '../cards/card.ts';
import { HOLDINGS } from '../ranges/combos.ts';
import type { ListedHand, ListedSeat } from './listed-hand.ts';

/** In the order in which they first act. */
export const POSITIONS = 'UTG UTG+1 UTG+2 UTG+3 UTG+4 UTG+5 LJ HJ CO BTN SB BB'.split(' ');

/** Pairs are highest; the others go by their ranks, and suited before offsuit. */
const COMBO_ORDER = HOLDINGS.map(([high, low]) => {
  const ranks = 13 * rankOf(high) + rankOf(low);
  return rankOf(high) === rankOf(low)
    ? 1000 + ranks
    : 2 * ranks + Number(suitOf(high) === suitOf(low));
});

type Key = number | string | undefined;

const KEYS = {
  // So that 9 comes before 10.
  id: ({ id }) => id.replace(/\d+/g, (digits) => String.fromCharCode(48 + digits.length) + digits),
  date: ({ date }) => date,
  player: (_, { player }) => player.toLowerCase(),
  position: (_, { position }) => POSITIONS.indexOf(position),
  cards: (_, { combo }) => (combo === undefined ? undefined : COMBO_ORDER[combo]),
  line: (_, { line }) => line,
  pot: ({ pot }) => pot,
  won: (_, { won }) => won,
} as const satisfies Record<string, (hand: ListedHand, seat: ListedSeat) => Key>;

export type SortColumn = keyof typeof KEYS;
export const SORT_COLUMNS = Object.keys(KEYS) as [SortColumn, ...SortColumn[]];

export interface HandSorting {
  readonly column: SortColumn;
  readonly direction: 'ascending' | 'descending';
}

/** What is unknown comes last either way, and equal rows keep their order. */
export function sortedBy<Row extends { readonly hand: ListedHand; readonly position: number }>(
  rows: readonly Row[],
  { column, direction }: HandSorting,
): Row[] {
  const known: { row: Row; key: number | string }[] = [];
  const unknown: Row[] = [];
  for (const row of rows) {
    const key = KEYS[column](row.hand, row.hand.seats[row.position]);
    if (key === undefined) unknown.push(row);
    else known.push({ row, key });
  }
  const sign = direction === 'ascending' ? 1 : -1;
  known.sort((one, other) => (one.key < other.key ? -sign : one.key > other.key ? sign : 0));
  return known.map(({ row }) => row).concat(unknown);
}
