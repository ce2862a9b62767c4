import { pow } from '../../math/portable.ts';
import type { NumericParameter, ValuesOf } from '../../strategy/parameters.ts';
import { CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { below } from './comparisons.ts';
import { EXPONENT, FACTOR, type ParameterGroup, SHARE } from './declare.ts';
import type { PreflopSpot } from './preflop-spot.ts';
import { hasRaised, openerOf, seatsBehind } from './preflop.ts';
import { potOdds } from './situation.ts';
import { type AllInShare, facesAllIn, playForStake, stakeOdds } from './stake.ts';
import type { Proposal } from './tactic.ts';

/** About what a re-raise of the usual size offers the opener. */
const ORDINARY_ODDS = 0.35;
const SEATS_BEHIND_BUTTON = 2;

type DefenceName =
  | 'defence_share'
  | 'defence_odds_doubling'
  | 'defence_position_exponent'
  | 'defence_reraise_narrowing'
  | 'defence_cold_narrowing'
  | 'defence_heads_up_widening';

/** How many hands go on against a raise before the flop, for any strategy that plays by shares. */
export function defenceParameters(group: ParameterGroup): Record<DefenceName, NumericParameter> {
  return {
    defence_share: group.number(
      SHARE,
      0.3,
      [0.15, 0.5],
      'The share of hands that go on against a first raise from the button, at pot odds of 0.35.',
    ),
    defence_odds_doubling: group.number(
      { ...SHARE, min: 0.01 },
      0.08,
      [0.05, 0.15],
      'Twice as many go on for each step of this size by which the pot odds are lower.',
    ),
    defence_position_exponent: group.number(
      EXPONENT,
      0.6,
      [0, 1],
      'How steeply that share narrows with the number of seats behind the first raiser.',
    ),
    defence_reraise_narrowing: group.number(
      SHARE,
      0.6,
      [0.4, 1],
      'The part of that share that is left after each further raise.',
    ),
    defence_cold_narrowing: group.number(
      SHARE,
      0.6,
      [0.3, 1],
      'The part that is left for each raise if it has not raised itself. The big blind meets the first in full.',
    ),
    defence_heads_up_widening: group.number(
      FACTOR,
      1.7,
      [1, 2.5],
      'How many times as many hands go on at a table of two.',
    ),
  };
}

type DefenceValues = ValuesOf<ReturnType<typeof defenceParameters>> & AllInShare;

/** 1 from the button on, and less for each seat before it. */
export function latenessOf(table: TableView, position: number, exponent: number): number {
  const behind = Math.max(SEATS_BEHIND_BUTTON, seatsBehind(table, position));
  return pow(SEATS_BEHIND_BUTTON / behind, exponent);
}

/** Calls the present raise with the hands that go on, or plays for stacks if it is that large. */
export function defence(
  rule: string,
  { table, figures }: PreflopSpot,
  values: DefenceValues,
): Proposal {
  return {
    rule,
    action: facesAllIn(table, values) ? playForStake(table, values) : CALL,
    tests: [below('percentile', figures.percentile, defendingShare(table, values))],
  };
}

/** The best share of starting hands that goes on against the present raise. */
export function defendingShare(table: TableView, values: DefenceValues): number {
  const odds = facesAllIn(table, values) ? stakeOdds(table) : potOdds(table);
  // Callers improve the price, but each is one more hand to beat.
  const price = odds * Math.sqrt(1 + table.callers / 2);
  const share =
    values.defence_share *
    pow(2, (ORDINARY_ODDS - price) / values.defence_odds_doubling) *
    latenessOf(table, openerOf(table), values.defence_position_exponent) *
    pow(values.defence_reraise_narrowing, table.raises - 1) *
    pow(values.defence_cold_narrowing, coldRaises(table)) *
    (table.seats === 2 ? values.defence_heads_up_widening : 1);
  return Math.min(1, share);
}

function coldRaises(table: TableView): number {
  if (hasRaised(table)) return 0;
  return table.raises - Number(seatsBehind(table, table.actor) === 0);
}
