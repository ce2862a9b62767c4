/** Gen 3's picture of a typical opponent, for strategies outside this folder. */
import type { HandRange } from '../../ranges/hand-range.ts';
import { defaultsOf } from '../../strategy/parameters.ts';
import type { TableView } from '../../table/table-view.ts';
import { stageOf } from './circumstances.ts';
import { PARAMETERS } from './parameters.ts';
import { PLAYER_MODELS, type PlayerModel } from './player-model.ts';
import { trackedRecipe } from './range-predictor.ts';
import { rangeFrom } from './range-recipe.ts';

const USUAL_VALUES = defaultsOf(PARAMETERS);

/** The caller's own copy. */
export function playerModel({ seats }: TableView): PlayerModel {
  return copyOf(PLAYER_MODELS[stageOf(seats)]);
}

function copyOf<Rates extends object>(rates: Rates): Rates {
  const entries = Object.entries(rates as Record<string, object | number>);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, typeof value === 'object' ? copyOf(value) : value]),
  ) as Rates;
}

/** What a seat's actions so far suggest that it holds. The range is the caller's own. */
export function predictRange(table: TableView, position: number): HandRange {
  if (!Number.isInteger(position) || position < 0 || position >= table.seats) {
    throw new Error(`predictRange takes a position from 0 to ${table.seats - 1}, not ${position}`);
  }
  const recipe = trackedRecipe(table, position, PLAYER_MODELS[stageOf(table.seats)], USUAL_VALUES);
  return rangeFrom(recipe, table.board).clone();
}
