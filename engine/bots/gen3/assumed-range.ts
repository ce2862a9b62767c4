import type { HandRange } from '../../ranges/hand-range.ts';
import type { TableView } from '../../table/table-view.ts';
import { initiativeHolder, opponentsOf } from '../shared/situation.ts';
import type { Circumstances } from './circumstances.ts';
import { opponentsAt } from './expectations.ts';
import type { Values } from './parameters.ts';
import { PLAYER_MODELS } from './player-model.ts';
import { trackedRecipe } from './range-predictor.ts';
import { rangeFrom } from './range-recipe.ts';
import { type Recipe, recipeOf } from './recipe.ts';

/**
 * What Gen 3 takes the opponent in `position` to hold, from the flop on. The range is the caller's
 * own. It leaves out the board's cards, but not those of the seat to act.
 */
export function assumedRange(
  table: TableView,
  position: number,
  circumstances: Circumstances,
  values: Values,
): HandRange {
  return rangeFrom(assumedRecipe(table, position, circumstances, values), table.board).clone();
}

export function assumedRecipe(
  table: TableView,
  position: number,
  { stage, reads }: Circumstances,
  usual: Values,
): Recipe {
  const read = reads?.[position];
  const values = read?.values ?? usual;
  if (values.range_model === 'tracked') {
    return trackedRecipe(table, position, read?.model ?? PLAYER_MODELS[stage], values);
  }
  // A deck may not hold a strong hand for each of several opponents.
  const floor = opponentsOf(table) > 1 ? values.range_floor_weight : 0;
  return recipeOf({
    kind: 'board',
    numbers: [values.strong_hands_fraction, values.range_draw_weight, floor],
  });
}

/** The opponent who bet last, on this street or the one before; failing that, the first. */
export function mainOpponent(table: TableView): number {
  const opponents = opponentsAt(table);
  const bettors = [table.aggressor, initiativeHolder(table)];
  return bettors.find((position) => opponents.includes(position)) ?? opponents[0];
}
