import { pow } from '../../math/portable.ts';
import { isAggressive } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import type { Circumstances } from './circumstances.ts';
import { allFold, foldRateToRaise } from './expectations.ts';
import type { Values } from './parameters.ts';
import type { PlayerModel } from './player-model.ts';
import { weakShareIn } from './range-recipe.ts';
import type { Recipe } from './recipe.ts';

/** What the chance depends on, of a decision. */
interface FoldSpot {
  readonly table: TableView;
  readonly circumstances: Circumstances;
  readonly model: PlayerModel;
  readonly hasScareCard: boolean;
  recipeFor(position: number): Recipe;
}

/** The player model's rate, moved toward what each opponent's own range shows where it is tracked. */
export function foldChanceAt(spot: FoldSpot, usual: Values): number {
  const typical = foldRateToRaise(spot.table, spot.model);
  return allFold(spot.table, (position) => {
    const read = spot.circumstances.reads?.[position];
    const values = read?.values ?? usual;
    const rate = read ? foldRateToRaise(spot.table, read.model) : typical;
    const trust = values.range_model === 'tracked' ? values.range_fold_weight : 0;
    const shown = trust === 0 ? 0 : weakShareOf(position, spot, values);
    const bonus = spot.hasScareCard ? values.scare_card_fold_bonus : 0;
    const looseness = hasLimped(spot.table, position) ? values.limper_fold_factor : 1;
    return looseness * Math.min(1, (1 - trust) * rate + trust * shown + bonus);
  });
}

/** The one hint within a hand of what kind of player this is: those who limp like to call. */
function hasLimped({ actions }: TableView, position: number): boolean {
  const first = actions.find((one) => one.position === position || isAggressive(one));
  return first?.street === 'preflop' && first.kind === 'call';
}

/** The part of a range that is neither a strong draw nor strong enough to meet one more bet. */
function weakShareOf(position: number, spot: FoldSpot, values: Values): number {
  const { board, actions, actor, raises } = spot.table;
  const barrels = actions.filter(
    (one) => one.position === actor && one.street !== 'preflop' && isAggressive(one),
  ).length;
  const share =
    values.strong_hands_fraction *
    (spot.circumstances.stage === 'heads_up' ? values.fold_heads_up_widening : 1) *
    pow(values.fold_raise_narrowing, raises) *
    pow(values.fold_barrel_narrowing, barrels);
  return weakShareIn(spot.recipeFor(position), board, share, values.range_draw_weight);
}
