import { oneByOne, sameForAll } from '../../strategy/policies.ts';
import { ABSTENTION, type Policy } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import type { TableView } from '../../table/table-view.ts';
import { decide } from '../shared/tactic.ts';
import { assumedRange, mainOpponent } from './assumed-range.ts';
import { cashCircumstances, type Circumstances } from './circumstances.ts';
import { FACING_BET } from './facing-bet.ts';
import { FIRST_IN } from './first-in.ts';
import { PARAMETERS, type Values } from './parameters.ts';
import { Gen3Spot } from './spot.ts';

export const rangeRollout = defineStrategy({
  type: 'g3_postflop_rollout',
  summary: 'Plays after the flop against the ranges that it puts its opponents on.',
  parameters: PARAMETERS,
  create: (values) => rangeAwareStrategy(values, cashCircumstances),
});

/** The play itself, for any kind of game that can state its circumstances. */
export function rangeAwareStrategy(
  values: Values,
  circumstancesOf: (table: TableView) => Circumstances,
): Strategy & Required<Pick<Strategy, 'policies' | 'assumedRange'>> {
  const play = (spot: Gen3Spot): Policy =>
    decide(spot.table.toCall === 0 ? FIRST_IN : FACING_BET[values.scoring], spot, values);
  return {
    isApplicable: ({ table }) => table.street !== 'preflop',
    policy: (context) => play(new Gen3Spot(context, circumstancesOf(context.table), values)),
    policies(table, combos, contextOf) {
      if (table.street === 'preflop') return sameForAll(combos, ABSTENTION);
      const [circumstances, findings] = [circumstancesOf(table), { recipes: [] }];
      return oneByOne(combos, (combo) =>
        play(new Gen3Spot(contextOf(combo), circumstances, values, findings)),
      );
    },
    assumedRange: ({ table }) =>
      assumedRange(table, mainOpponent(table), circumstancesOf(table), values),
  };
}
