import { type Card, rankOf, suitOf } from '../../cards/card.ts';
import { ranksInSuit, sizeOf, SUIT_COUNT } from '../../cards/rank-set.ts';
import { classOf, type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { groupBy } from '../../strategy/policies.ts';
import { ABSTENTION } from '../../strategy/policy.ts';
import type { Strategy } from '../../strategy/strategy.ts';

/**
 * Gives `policies` to a strategy that sees no more than a holding's class before the flop, and after
 * it the ranks and such suits as make a flush or a draw to one. One holding then answers for many.
 */
export function sharingPolicies(strategy: Strategy): Strategy {
  return {
    ...strategy,
    policies: ({ board }, combos, contextOf) => {
      const keyOf = board.length === 0 ? preflopKey : postflopKeyOn(board);
      return groupBy(
        combos.length,
        (at) => keyOf(combos[at]),
        (at) => {
          const context = contextOf(combos[at]);
          return strategy.isApplicable(context) ? strategy.policy(context) : ABSTENTION;
        },
      );
    },
  };
}

const preflopKey = (combo: Combo): number => classOf(HOLDINGS[combo]);

function postflopKeyOn(board: readonly Card[]): (combo: Combo) => number {
  const fewestSuited = board.length === 5 ? 3 : 2;
  const suitKeys = Array.from({ length: SUIT_COUNT }, (_, suit) =>
    sizeOf(ranksInSuit(board, suit)) >= fewestSuited ? suit : SUIT_COUNT,
  );
  const keyOf = (card: Card): number => (rankOf(card) << 3) | suitKeys[suitOf(card)];
  return (combo) => (keyOf(HOLDINGS[combo][0]) << 7) | keyOf(HOLDINGS[combo][1]);
}
