// The evaluator's tables, which the host copies in. See engine/cards/evaluator-tables.ts.

export const RANKS = 13;
export const ALL_RANKS = 0x1fff;
/** Hand values run from 1 to one less than this. */
export const VALUES = 7463;
/** A row has a 16-bit lane for each rank, and is read as two vectors. */
export const ROW_BYTES = 32;
export const HALF_ROW_BYTES = 16;

export const LARGER_SET = memory.data(8555 * ROW_BYTES, 64);
export const RIVER_VALUE = memory.data(26950 * ROW_BYTES, 64);
export const SET_VALUE = memory.data(26950 * 2, 64);
export const FLUSH_VALUE = memory.data((ALL_RANKS + 1) * 2, 64);
export const FIRST_VALUE = memory.data(9 * 2, 2);
const FLUSH_ROWS = memory.data((ALL_RANKS + 1) * ROW_BYTES, 64);
const OFFSUIT_ROWS = memory.data((ALL_RANKS + 1) * ROW_BYTES, 64);

export function lane(row: usize, index: i32): i32 {
  return load<u16>(row + index * 2);
}

export function larger(set: i32, rank: i32): i32 {
  return lane(LARGER_SET + set * ROW_BYTES, rank);
}

export function setValue(set: i32): i32 {
  return lane(SET_VALUE, set);
}

/** The values of a six-card rank set with each seventh rank. */
export function riverRow(set: i32): usize {
  return RIVER_VALUE + set * ROW_BYTES;
}

/** What two ranks are worth on a board with this rank set and size, flushes aside. */
export function plainValue(boardSet: i32, size: i32, oneRank: i32, otherRank: i32): i32 {
  const set = larger(boardSet, oneRank);
  return size === 5 ? lane(riverRow(set), otherRank) : setValue(larger(set, otherRank));
}

export function flushValue(ranks: i32): i32 {
  return lane(FLUSH_VALUE, ranks);
}

/** The flush values of some suited ranks with each further rank. */
export function flushRow(ranks: i32): usize {
  return FLUSH_ROWS + ranks * ROW_BYTES;
}

/** The flush value of some suited ranks in every lane, as a card of another suit leaves it. */
export function offsuitRow(ranks: i32): usize {
  return OFFSUIT_ROWS + ranks * ROW_BYTES;
}

/** A bit for each lane of the row that is above `value`. */
export function ranksAbove(row: usize, value: i32): i32 {
  const threshold = i16x8.splat(i16(value));
  const low = i16x8.gt_s(v128.load(row), threshold);
  const high = i16x8.gt_s(v128.load(row, HALF_ROW_BYTES), threshold);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

export function fillFlushRows(): void {
  for (let ranks = 0; ranks <= ALL_RANKS; ranks++) {
    for (let rank = 0; rank < RANKS; rank++) {
      store<u16>(flushRow(ranks) + rank * 2, flushValue(ranks | (1 << rank)));
      store<u16>(offsuitRow(ranks) + rank * 2, flushValue(ranks));
    }
  }
}
