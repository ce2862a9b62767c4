import { pow } from '../../math/portable.ts';
import type { Entry } from '../../training/blueprint.ts';
import { ALL_IN, DEPTHS_AN_OCTAVE, type Situation } from '../../training/situation.ts';
import type { Family } from './families.ts';

/** One way to read a bet, and its chance. */
export interface Reading {
  readonly entry: Entry;
  readonly chance: number;
  /** The bet is read as a check, which nobody folds to. */
  readonly isFree?: boolean;
}

/** Sizes this close, as a ratio, differ only by the rounding of chips and of nodes. */
const SAME_SIZE = 1.04;

/**
 * How often a size between two known ones is taken for the smaller: the pseudo-harmonic mapping of
 * Ganzfried and Sandholm (2013). All are shares of the pot.
 */
export function chanceOfSmaller(size: number, smaller: number, larger: number): number {
  return ((larger - size) * (1 + smaller)) / ((larger - smaller) * (1 + size));
}

const sizeOf = ({ price, depth }: Situation): number =>
  price === ALL_IN ? pow(2, depth / DEPTHS_AN_OCTAVE) : price;

/** `size` is the bet as a share of the pot, also where it is all-in. */
export function readingsOf(family: Family, { price, depth }: Situation, size: number): Reading[] {
  const same = family.find((entry) =>
    entry.price === ALL_IN
      ? price === ALL_IN && entry.depth === depth
      : price <= entry.price * SAME_SIZE && entry.price <= price * SAME_SIZE,
  );
  if (same) return [{ entry: same, chance: 1 }];

  const above = family.findIndex((entry) => sizeOf(entry) > size);
  if (above < 0) return [{ entry: family[family.length - 1], chance: 1 }];
  const larger = family[above];
  if (price === 0) return [{ entry: larger, chance: 1 }];
  const smaller = above === 0 ? { entry: larger, isFree: true } : { entry: family[above - 1] };
  const chance = chanceOfSmaller(size, above === 0 ? 0 : sizeOf(smaller.entry), sizeOf(larger));
  return [
    { ...smaller, chance },
    { entry: larger, chance: 1 - chance },
  ];
}
