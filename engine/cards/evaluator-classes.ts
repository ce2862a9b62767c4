/** The 7,462 classes of five-card hands, numbered from 1 (7-5-4-3-2) upward. */

export const CATEGORY = {
  highCard: 0,
  pair: 1,
  twoPair: 2,
  trips: 3,
  straight: 4,
  flush: 5,
  fullHouse: 6,
  quads: 7,
  straightFlush: 8,
} as const;

export type Category = (typeof CATEGORY)[keyof typeof CATEGORY];

/** Indexed by category. */
export const CATEGORY_NAMES = [
  'high card',
  'pair',
  'two pair',
  'three of a kind',
  'straight',
  'flush',
  'full house',
  'four of a kind',
  'straight flush',
] as const;

/** The lowest value in each category. */
export const FIRST_VALUE: readonly number[] = [1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453];
export const HIGHEST_VALUE = 7462;

export function categoryOf(value: number): Category {
  let category = 0;
  while (category < CATEGORY.straightFlush && value >= FIRST_VALUE[category + 1]) category++;
  return category as Category;
}

const CATEGORY_SHIFT = 26;

/** Of what `scoreOf` gives. */
export const categoryOfScore = (score: number): Category => (score >> CATEGORY_SHIFT) as Category;

const WHEEL = 0b1_0000_0000_1111;
const FIVE_IN_A_ROW = 0b11111;

/**
 * A number that orders five-card hands, though with gaps. `once` has a bit for each rank held,
 * `twice` for each held at least twice, and so on.
 */
export function scoreOf([once, twice, thrice, fourTimes]: number[], suited: boolean): number {
  const score = (category: Category, major: number, minor = 0): number =>
    (category << CATEGORY_SHIFT) | (major << 13) | minor;
  if (fourTimes !== 0) return score(CATEGORY.quads, fourTimes, once);
  if (thrice !== 0) {
    return score(twice === thrice ? CATEGORY.trips : CATEGORY.fullHouse, thrice, once);
  }
  if (twice !== 0) {
    return score(twice & (twice - 1) ? CATEGORY.twoPair : CATEGORY.pair, twice, once);
  }
  if (once === WHEEL || once === (once & -once) * FIVE_IN_A_ROW) {
    return score(suited ? CATEGORY.straightFlush : CATEGORY.straight, once === WHEEL ? 0 : once);
  }
  return score(suited ? CATEGORY.flush : CATEGORY.highCard, once);
}
