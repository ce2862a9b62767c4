import { clamp, pow } from '../../math/portable.ts';
import { isAggressive, type PlayedAction } from '../../table/action.ts';
import { bigBlindPosition, lacksSmallBlind } from '../../table/hand-setup.ts';
import type { TableView } from '../../table/table-view.ts';
import { seatsBehind } from '../shared/preflop.ts';
import { followBetting, type BettingStory } from './occasions.ts';
import type { Values } from './parameters.ts';
import { foldRate, raiseRate, type PlayerModel } from './player-model.ts';
import { recipeOf, type Narrowing, type Recipe, type Start } from './recipe.ts';

export const BOARD_SIZES = { preflop: 0, flop: 3, turn: 4, river: 5 } as const;
/** No action is read as stronger than the top pairs, nor as made with every hand. */
const NARROWEST = 0.02;
const WIDEST = 0.95;

/** Starts from the seat's last action before the flop, and narrows on each action since. */
export function trackedRecipe(
  table: TableView,
  position: number,
  model: PlayerModel,
  values: Values,
): Recipe {
  let recipe: Recipe | undefined;
  // A seat that was all-in for its blind has shown nothing.
  const soFar = (): Recipe =>
    recipe ?? recipeOf({ kind: 'start', numbers: [1, 0, 1, 0, values.range_floor_weight] });
  followBetting(table.actions, (action, story) => {
    if (action.position !== position) return;
    recipe = recipeOf(
      action.street === 'preflop'
        ? { kind: 'start', numbers: startAfter(action, story, table, model, values) }
        : { kind: 'narrowed', numbers: narrowingBy(action, story, model, values), before: soFar() },
    );
  });
  return soFar();
}

/** The model's rate of opening is that of a seat in the middle of the table. This scales it. */
export function openingWidth(table: TableView, position: number, exponent: number): number {
  return pow(table.seats / 2 / Math.max(1, seatsBehind(table, position)), exponent);
}

function startAfter(
  action: PlayedAction,
  story: BettingStory,
  table: TableView,
  { preflop }: PlayerModel,
  values: Values,
): Start {
  const occasion = story.preflopOccasion();
  const floor = values.range_floor_weight;
  const escalation = pow(values.range_reraise_narrowing, Math.max(0, story.raises - 1));
  const widening =
    occasion === 'unopened'
      ? openingWidth(table, action.position, values.range_position_exponent)
      : 1;
  const raising = clamp(preflop.raise[occasion] * widening * escalation, NARROWEST, WIDEST);
  if (isAggressive(action)) return [raising, 0, 1, 0, floor];

  const isBigBlind =
    action.position === (lacksSmallBlind(table.setup) ? 0 : bigBlindPosition(table.seats));
  const calling = {
    unopened: preflop.limp,
    limpers: preflop.limp,
    raise: isBigBlind ? preflop.defend : preflop.coldCall,
    reraise: (preflop.callReraise * escalation) / values.range_reraise_narrowing,
  }[occasion];
  const share = action.kind === 'check' ? 1 : Math.min(1, raising + calling);
  const speculative = occasion === 'reraise' ? 0 : values.range_speculative_share;
  return [share, raising, values.range_slowplay_weight, speculative, floor];
}

function narrowingBy(
  action: PlayedAction,
  story: BettingStory,
  model: PlayerModel,
  values: Values,
): Narrowing {
  const { street, position, kind } = action;
  const boardSize = BOARD_SIZES[street];
  const occasion = story.occasionFor(position);
  if (kind === 'call') {
    const weak = values.range_float_weight;
    const calling = Math.min(1, (1 - foldRate(model, street, occasion)) * values.range_call_factor);
    return [boardSize, calling, 1, Math.max(weak, values.range_draw_weight), weak];
  }
  if (kind === 'check') {
    const betting = raiseRate(model, street, occasion) * (1 - values.range_bluff_share);
    const strong = story.isBeforeInitiative(position)
      ? values.range_check_to_raiser_weight
      : values.range_slowplay_weight;
    return [boardSize, Math.max(betting, values.range_check_share), strong, 1, 1];
  }

  const pots = action.paid / action.potBefore;
  const smallness = pow(1 / pots, kind === 'bet' ? values.range_size_exponent : 0);
  const rate = clamp(raiseRate(model, street, occasion) * smallness, NARROWEST, WIDEST);
  const bluffs = kind === 'bet' ? values.range_bluff_share : values.range_raise_bluff_share;
  const value = rate * (1 - bluffs);
  // The weight at which the remaining hands make up exactly the share of bluffs.
  const weak = (rate * bluffs) / (1 - value);
  const draw = clamp(weak * values.range_semi_bluff_factor * values.range_draw_weight, weak, 1);
  return [boardSize, value, 1, draw, weak];
}
