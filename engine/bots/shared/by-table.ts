import { oneByOne, sameForAll } from '../../strategy/policies.ts';
import { ABSTENTION } from '../../strategy/policy.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import type { TableView } from '../../table/table-view.ts';

/** A strategy that applies or not whatever its cards, so that a whole range can pass it by at once. */
export function applyingWhere(
  applies: (table: TableView) => boolean,
  policy: Strategy['policy'],
): Strategy {
  return {
    isApplicable: ({ table }) => applies(table),
    policy,
    policies: (table, combos, contextOf) =>
      applies(table)
        ? oneByOne(combos, (combo) => policy(contextOf(combo)))
        : sameForAll(combos, ABSTENTION),
  };
}
