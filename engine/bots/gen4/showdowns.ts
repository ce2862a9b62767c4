import type { ValuesOf } from '../../strategy/parameters.ts';
import { isAggressive } from '../../table/action.ts';
import type { ObservedHand } from '../../table/observed-hand.ts';
import { BOARD_SIZES } from '../gen3/range-predictor.ts';
import { handStrength } from '../shared/hand-strength.ts';
import type { SHOWDOWN_PARAMETERS } from './parameters.ts';

export type ShownValues = ValuesOf<typeof SHOWDOWN_PARAMETERS>;

/** What only cards reveal: bets that were weak, calls that were weak, and checks that were strong. */
export const HABITS = ['bluff', 'float', 'slowplay'] as const;
export type Habit = (typeof HABITS)[number];

const [BLUFF, FLOAT, SLOWPLAY] = HABITS.keys();

/** Adds what a seat did from the flop on to its counts, if its cards were shown. */
export function countShown(
  { shown, actions, board }: ObservedHand,
  position: number,
  counts: number[],
  values: ShownValues,
): void {
  const hole = shown[position];
  if (hole === undefined) return;
  for (const action of actions) {
    if (action.position !== position || action.street === 'preflop') continue;
    const strength = handStrength(hole, board.slice(0, BOARD_SIZES[action.street]));
    const passive = action.kind === 'call' ? FLOAT : SLOWPLAY;
    const habit = isAggressive(action) ? BLUFF : passive;
    counts[2 * habit]++;
    counts[2 * habit + 1] += Number(
      habit === SLOWPLAY ? strength > values.shown_strong : strength < values.shown_weak,
    );
  }
}
