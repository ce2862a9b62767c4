import { pow } from '../../math/portable.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { atMost } from '../shared/comparisons.ts';
import { BIG_BLINDS, EXPONENT, parameterGroup, SHARE } from '../shared/declare.ts';
import type { PreflopSpot } from '../shared/preflop-spot.ts';
import { largestBlind, openerOf, seatsBehind } from '../shared/preflop.ts';
import { potOdds } from '../shared/situation.ts';
import { playForStake, stakeOdds, stakeOf } from '../shared/stake.ts';
import type { Proposal } from '../shared/tactic.ts';

const price = parameterGroup('Price');

export const PRICE_PARAMETERS = {
  all_in_share: price.number(
    SHARE,
    0.34,
    [0.25, 0.5],
    'A raise to more than this share of the effective stack is made all-in, and met as one.',
  ),
  any_two_shove_stack: price.number(
    BIG_BLINDS,
    5.2,
    [3, 9],
    'An opponent with one seat behind is taken to go all-in with any hand at this stack, and with half as many at twice that.',
  ),
  position_exponent: price.number(
    EXPONENT,
    0.65,
    [0.3, 1],
    'How steeply ranges narrow with the number of seats behind the first raiser.',
  ),
  odds_doubling: price.number(
    { ...SHARE, min: 0.01 },
    0.08,
    [0.05, 0.15],
    'Twice as many hands meet an all-in for each step of this size by which the price is below even money.',
  ),
  any_two_call_odds: price.number(
    SHARE,
    0.2,
    [0.1, 0.28],
    'The pot odds, scaled to one opponent, at which any hand calls a raise.',
  ),
};

type Values = ValuesOf<typeof PRICE_PARAMETERS>;

/** How many times fewer hands a seat plays than one with a single seat behind it. */
export function tightnessOf(table: TableView, position: number, values: Values): number {
  return pow(Math.max(1, seatsBehind(table, position)), values.position_exponent);
}

/** At even money it takes the better half of the raiser's presumed range; at a better price, more. */
export function stackOff({ table, figures }: PreflopSpot, values: Values): Proposal {
  const stake = stakeOf(table);
  const odds = stakeOdds(table);
  const shoved = (values.any_two_shove_stack * largestBlind(table)) / stake;
  const raiserShare = Math.min(1, shoved / tightnessOf(table, openerOf(table), values));
  const share = (raiserShare / 2) * pow(2, (0.5 - againstOne(table, odds)) / values.odds_doubling);
  return {
    rule: 'stack_off',
    action: playForStake(table, values),
    tests: [atMost('percentile', figures.percentile, Math.min(1, share))],
  };
}

export function pricedInCall({ table }: PreflopSpot, values: Values): Proposal | undefined {
  const odds = againstOne(table, potOdds(table));
  // Says nothing at other prices, so that a fold is explained by the hand and not by this.
  if (table.raises === 0 || odds > values.any_two_call_odds) return undefined;
  return {
    rule: 'priced_in_call',
    action: CALL,
    tests: [atMost('pot_odds', odds, values.any_two_call_odds)],
  };
}

/** Callers improve the price, but each is one more hand to beat. */
function againstOne(table: TableView, odds: number): number {
  return (odds * (table.callers + 2)) / 2;
}
