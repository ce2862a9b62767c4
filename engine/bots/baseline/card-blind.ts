import { sameForAll } from '../../strategy/policies.ts';
import type { Policy } from '../../strategy/policy.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import type { TableView } from '../../table/table-view.ts';

/** A strategy that always applies and never looks at its cards. */
export function cardBlind(policyAt: (table: TableView) => Policy): Strategy {
  return {
    isApplicable: () => true,
    policy: ({ table }) => policyAt(table),
    policies: (table, combos) => sameForAll(combos, policyAt(table)),
  };
}
