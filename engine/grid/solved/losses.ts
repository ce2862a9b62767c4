import { bestActionOf, type SolvedDecision } from '../../solver/decision.ts';
import type { Choice, Policy } from '../../strategy/policy.ts';
import { type Action, aggressionOf, CALL } from '../../table/action.ts';

export interface ChoiceLoss {
  readonly choice: Choice;
  /** The index of the solution's action that stands for it. */
  readonly counted: number;
  /** In chips, each time that it is made. */
  readonly loss: number;
}

/** A size that is not among the actions counts as the nearest, or as a call where none raises. */
export function nearestAmong(actions: readonly Action[], action: Action): number {
  const wanted = aggressionOf(action);
  const totals = actions.map(aggressionOf);
  const sizes = totals.filter((total) => total > 0);
  if (wanted <= 0 || sizes.length === 0)
    return totals.indexOf(Math.min(wanted, aggressionOf(CALL)));
  const ratioTo = (size: number): number => Math.max(size / wanted, wanted / size);
  return totals.indexOf(
    sizes.reduce((best, size) => (ratioTo(size) < ratioTo(best) ? size : best)),
  );
}

/** What each of a holding's choices gives up to its best action. None if it has no EV. */
export function lossesOf(
  { actions, evs }: SolvedDecision,
  place: number,
  policy: Policy,
): ChoiceLoss[] {
  const best = evs[bestActionOf(evs, place)][place];
  if (Number.isNaN(best)) return [];
  return policy.map((choice) => {
    const counted = nearestAmong(actions, choice.action);
    return { choice, counted, loss: best - evs[counted][place] };
  });
}
