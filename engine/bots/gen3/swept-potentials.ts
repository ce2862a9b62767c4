import { boardKey } from '../../cards/card.ts';
import { type RangePotential, rangePotentials } from '../../equity/whole-range.ts';
import { opponentsOf } from '../shared/situation.ts';
import { opponentsAt } from './expectations.ts';
import { rangeFrom } from './range-recipe.ts';
import type { TableReading } from './table-reading.ts';

/** For fewer, what the kernel prepares on a new board would not pay. */
const FEWEST_TO_SWEEP = 12;

type Potentials = readonly (RangePotential | undefined)[];

interface Sweep {
  readonly key: string;
  readonly combos: Uint16Array;
  readonly potentials: Potentials;
}

/** Raises of different sizes are read as the same range, and are usually asked about in a row. */
let latest: Sweep | undefined;

/** By place in `combos`. A holding that has none must be worked out by itself. */
export function sweptPotentials(reading: TableReading, combos: Uint16Array): Potentials {
  const { table } = reading;
  if (opponentsOf(table) > 1 || combos.length < FEWEST_TO_SWEEP) return [];
  const { board } = table;
  const recipe = reading.recipeFor(opponentsAt(table)[0]);
  const key = `${recipe.id} ${boardKey(board)} ${combos.length}`;
  if (latest?.key !== key || latest.combos.some((combo, at) => combo !== combos[at])) {
    const potentials = rangePotentials(board, rangeFrom(recipe, board), combos);
    latest = { key, combos: combos.slice(), potentials };
  }
  return latest.potentials;
}
