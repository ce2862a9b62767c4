import { type Card, type Holding, unseenCards } from '../../cards/card.ts';
import { SharedBoard } from '../../cards/evaluator.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import { CALL } from '../../table/action.ts';
import { atMost } from './comparisons.ts';
import type { Proposal } from './tactic.ts';

/** Strength counts a tie as half a loss, so nuts that are often shared look weak enough to fold. */
export const NUTS_CALL: Proposal = {
  rule: 'nuts_call',
  action: CALL,
  tests: [atMost('better_holdings', 0, 0)],
};

export function nutsCall({ context }: { readonly context: StrategyContext }): Proposal | undefined {
  return context.ask(isUnbeaten) ? NUTS_CALL : undefined;
}

function isUnbeaten(hole: Holding, board: readonly Card[]): boolean {
  const shared = new SharedBoard(board);
  const value = shared.valueWith(hole[0], hole[1]);
  const unseen = unseenCards(board.concat(hole));
  // From the aces down, which finds a better hand soonest.
  for (let high = unseen.length - 1; high > 0; high--) {
    for (let low = high - 1; low >= 0; low--) {
      if (shared.valueWith(unseen[high], unseen[low]) > value) return false;
    }
  }
  return true;
}
