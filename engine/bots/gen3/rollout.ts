import type { Policy } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import type { TableView } from '../../table/table-view.ts';
import { applyingWhere, isPostflop } from '../shared/by-table.ts';
import { decide } from '../shared/tactic.ts';
import { assumedRange, mainOpponent } from './assumed-range.ts';
import { cashCircumstances, type Circumstances } from './circumstances.ts';
import { FACING_BET } from './facing-bet.ts';
import { FIRST_IN } from './first-in.ts';
import { PARAMETERS, type Values } from './parameters.ts';
import { playSeat } from './seat.ts';
import type { Gen3Spot } from './spot.ts';
import { TableReading } from './table-reading.ts';
import { playWholeRange } from './whole-range.ts';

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
  const readingOf = (table: TableView): TableReading =>
    new TableReading(table, circumstancesOf(table), values);
  return {
    ...applyingWhere(
      isPostflop,
      (context) => playSeat(play, readingOf(context.table), context),
      (table, ...rest) => playWholeRange(play, readingOf(table), ...rest),
    ),
    assumedRange: ({ table }) =>
      assumedRange(table, mainOpponent(table), circumstancesOf(table), values),
  };
}
