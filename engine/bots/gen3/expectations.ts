import { clamp } from '../../math/portable.ts';
import { isAggressive } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { hasInitiative, initiativeHolder } from '../shared/situation.ts';
import type { Circumstances } from './circumstances.ts';
import { followBetting, type Occasion } from './occasions.ts';
import type { Values } from './parameters.ts';
import { foldRate, type PlayerModel, raiseRate, REFERENCE_BET_RATE } from './player-model.ts';

/** What the player model expects of the opponents of the seat to act. */

export function opponentsAt({ seats, actor, folded }: TableView): number[] {
  const opponents: number[] = [];
  for (let position = 0; position < seats; position++) {
    if (position !== actor && !folded[position]) opponents.push(position);
  }
  return opponents;
}

/** Above 1 when the bet to be met is one that players make freely, and below when it is rare. */
export function modelModifier(
  table: TableView,
  model: PlayerModel,
  bounds: Pick<Values, 'model_modifier_min' | 'model_modifier_max'>,
): number {
  let rate = REFERENCE_BET_RATE;
  followBetting(table.actions, (action, story) => {
    if (action.street !== table.street || !isAggressive(action)) return;
    rate = raiseRate(model, action.street, story.occasionFor(action.position));
  });
  const modifier = Math.sqrt(rate / REFERENCE_BET_RATE);
  return clamp(modifier, bounds.model_modifier_min, bounds.model_modifier_max);
}

/** How often one opponent folds if this seat now bets or raises. */
export function foldRateToRaise(table: TableView, model: PlayerModel): number {
  return foldRate(model, table.street, occasionAfterRaise(table));
}

export function occasionAfterRaise(table: TableView): Occasion {
  if (table.raises === 0) return hasInitiative(table) ? 'conti_bet' : 'bet';
  return table.raises === 1 ? 'raise' : 'reraise';
}

/** The chance that every opponent folds. One who is all-in never does. */
export function allFold(table: TableView, foldChanceOf: (position: number) => number): number {
  const opponents = opponentsAt(table);
  if (opponents.some((position) => table.stacks[position] === 0)) return 0;
  return opponents.reduce((chance, position) => chance * foldChanceOf(position), 1);
}

/** The chance that a check meets a bet from a seat behind. */
export function someoneBets(
  table: TableView,
  typical: PlayerModel,
  reads?: Circumstances['reads'],
): number {
  const holder = initiativeHolder(table);
  let nobodyBets = 1;
  for (const position of opponentsAt(table)) {
    if (position < table.actor || table.stacks[position] === 0) continue;
    const model = reads?.[position]?.model ?? typical;
    nobodyBets *= 1 - raiseRate(model, table.street, position === holder ? 'initiative' : 'unbet');
  }
  return 1 - nobodyBets;
}
