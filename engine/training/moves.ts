import { clamp } from '../math/portable.ts';
import { type Action, CALL, FOLD, raiseTo, STREETS } from '../table/action.ts';
import type { TableView } from '../table/table-view.ts';
import type { TrainingPlan } from './plan.ts';
import { ALL_IN, type Situation } from './situation.ts';

/** `FOLDING`, `CALLING`, a raise by a share of the pot after calling, or `ALL_IN`. */
export type Move = number;

export const FOLDING = -1;
export const CALLING = 0;
export const MOST_MOVES = 8;

/** A raise that takes more than this share of what is left becomes all-in. */
const COMMITTING = 0.6;
/** After so many bets and raises, before the flop and after it, the next is all-in. */
const MOST_SIZED_RAISES = [4, 3];

/** Whether a call would be the first limp. */
export const isUnopened = ({ line }: Situation): boolean =>
  line.street === 0 && line.facing === 1 && line.raises === 0 && line.callers === 0;

/** What may be done in a situation, from the most passive move to the most aggressive. */
export function movesIn(situation: Situation, plan: TrainingPlan): Move[] {
  const { line, room } = situation;
  const isPreflop = line.street === 0;
  const menu = plan.sizes[!isPreflop && line.opponents > 1 ? 'multiway' : STREETS[line.street]];
  const isCapped = line.raises >= MOST_SIZED_RAISES[Number(!isPreflop)];
  const sizes = (room === 0 ? [] : line.raises === 0 ? menu.bets : menu.raises).map((size) =>
    size === 'allin' || isCapped || size > COMMITTING * room ? ALL_IN : size,
  );
  const isPushOrFold = !plan.canLimp && menu.bets.every((size) => size === 'allin');
  const mustRaise = isPushOrFold && isUnopened(situation) && sizes.length > 0;
  return [
    ...(line.facing ? [FOLDING] : []),
    ...(mustRaise ? [] : [CALLING]),
    ...new Set(sizes.sort((one, other) => one - other)),
  ];
}

/** The legal action that comes nearest to a move. */
export function actionOf(move: Move, table: TableView): Action {
  if (move === FOLDING && table.toCall > 0) return FOLD;
  if (move <= CALLING || !table.canRaise) return CALL;
  const to = table.currentBet + Math.round(move * (table.pot + table.toCall));
  return raiseTo(clamp(to, table.minRaiseTo, table.maxRaiseTo));
}
