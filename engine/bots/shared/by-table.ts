import { oneByOne, sameForAll } from '../../strategy/policies.ts';
import { ABSTENTION } from '../../strategy/policy.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import type { TableView } from '../../table/table-view.ts';

type PlayRange = NonNullable<Strategy['policies']>;

/** A strategy that applies or not whatever its cards, so that a whole range can pass it by at once. */
export function applyingWhere(
  applies: (table: TableView) => boolean,
  policy: Strategy['policy'],
  policies: PlayRange = (_, combos, contextOf) =>
    oneByOne(combos, (combo) => policy(contextOf(combo))),
): Strategy & { policies: PlayRange } {
  return {
    isApplicable: ({ table }) => applies(table),
    policy,
    policies: (table, combos, ...rest) =>
      applies(table) && combos.length > 0
        ? policies(table, combos, ...rest)
        : sameForAll(combos, ABSTENTION),
  };
}

export const isPostflop = ({ street }: TableView): boolean => street !== 'preflop';
