import { clamp } from '../../math/portable.ts';
import type { Comparison } from '../../strategy/policy.ts';
import type { TableView } from '../../table/table-view.ts';
import { above, atLeast, atMost } from '../shared/comparisons.ts';
import { effectiveStack, opponentsOf, potOdds } from '../shared/situation.ts';
import { breakEvenOfRaise, canWinMoreLater } from './amounts.ts';
import type { Values } from './parameters.ts';
import type { Gen3Spot } from './spot.ts';
import { callThreshold, raiseThreshold } from './thresholds.ts';

/**
 * The reasons, beyond strength, to call or raise. Weighted scoring lets each lower the threshold a
 * little; the OR-chains take any one of them as enough by itself.
 */

export function weightedCallThreshold(spot: Gen3Spot, values: Values): number {
  const { table } = spot;
  const surplus = values.pot_odds ? usableEquity(spot, values) - potOdds(table) : 0;
  const lowered =
    callThreshold(spot, values) -
    values.call_w_draw * drawTerm(spot, callingPpot(table, values)) -
    values.call_w_pot_odds * clamp(surplus, 0, values.call_pot_odds_clamp) -
    values.call_w_commitment * commitmentOf(table);
  return Math.max(lowered, potOdds(table) * values.call_floor_factor);
}

export function weightedRaiseThreshold(spot: Gen3Spot, values: Values): number {
  const draw = drawSafetyGate(spot, values).every((test) => spot.holds(test))
    ? drawTerm(spot, values.raise_ppot_base)
    : 0;
  const bluff = Math.max(0, spot.foldChance - breakEvenOfRaise(spot.table, values));
  return raiseThreshold(spot, values) - values.raise_w_draw * draw - values.raise_w_bluff * bluff;
}

/** 1 for a draw that is good enough alone. Squared, since every hand has a little potential. */
function drawTerm({ hand }: Gen3Spot, sufficientPpot: number): number {
  const part = Math.min(1, hand.adj_ppot / sufficientPpot);
  return part * part;
}

/** The potential with which a draw calls at this price. */
export function callingPpot(table: TableView, values: Values): number {
  const atThisPrice = (values.call_ppot_base * potOdds(table)) / values.ordinary_pot_odds;
  return Math.max(values.call_ppot_floor, atThisPrice);
}

/** Equity against the ranges, less what later bets will keep the hand from collecting. */
export function usableEquity(spot: Gen3Spot, values: Values): number {
  return spot.rangeEquity * (canWinMoreLater(spot.table) ? values.equity_realisation : 1);
}

/** The share of the chips at stake in this hand that this seat has already put in. */
export function commitmentOf(table: TableView): number {
  const invested = table.contributions[table.actor];
  return invested / (invested + effectiveStack(table) - table.bets[table.actor]);
}

/** The further test, if any, that a draw must pass before it raises. */
export function drawSafetyGate(spot: Gen3Spot, values: Values): Comparison[] {
  const { hand } = spot;
  if (!values.draw_safety_gate) return [];
  if (spot.holds(atLeast('draw_quality', hand.draw_quality, values.nut_draw_quality))) return [];
  return [atMost('npot', hand.npot, values.npot_raise_ceiling)];
}

/**
 * Adds, once the test of strength holds, that the hand also beats the ranges. `headsUpEquity` is
 * scaled by the fair share of the pot, and 0 asks for nothing.
 */
export function withRangeTest(
  first: Comparison,
  spot: Gen3Spot,
  headsUpEquity: number,
): Comparison[] {
  if (headsUpEquity === 0 || !spot.holds(first)) return [first];
  const needed = (headsUpEquity * 2) / (opponentsOf(spot.table) + 1);
  return [first, above('range_equity', spot.rangeEquity, needed)];
}
