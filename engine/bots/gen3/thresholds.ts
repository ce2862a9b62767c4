import { clamp, pow } from '../../math/portable.ts';
import {
  byStreet,
  earlierBarrels,
  hasPosition,
  opponentsOf,
  potOdds,
  wasReraisedPreflop,
} from '../shared/situation.ts';
import { betSize, breakEvenOfBet } from './amounts.ts';
import { modelModifier, someoneBets } from './expectations.ts';
import type { Values } from './parameters.ts';
import type { Gen3Spot } from './spot.ts';
import type { TableReading } from './table-reading.ts';

/** The eight thresholds, each moved from its base by the stack, the board and the player model. */

export function betThreshold(spot: Gen3Spot, values: Values): number {
  const { table } = spot;
  const base = byStreet(table, values.bet_flop_base, values.bet_turn_base, values.bet_river_base);
  return widened(
    base,
    looseness(spot.reading, values) *
      (hasPosition(table) ? values.bet_position_widening : 1) *
      (spot.isDangerous ? values.dangerous_bet_widening : 1),
  );
}

export function raiseThreshold(spot: Gen3Spot, values: Values): number {
  spot.noteScareCard();
  return (spot.reading.raiseThreshold ??= raiseThresholdAt(spot.reading, values));
}

function raiseThresholdAt(reading: TableReading, values: Values): number {
  const { table } = reading;
  const isCheap = table.street === 'flop' && potOdds(table) <= values.cheap_pot_odds;
  const base = isCheap ? values.raise_cheap_flop : values.raise_base;
  const street = byStreet(table, 1, values.raise_turn_narrowing, values.raise_river_narrowing);
  const price = cheapness(reading, values, values.raise_price_exponent);
  return widened(base, street * price * shareLeftByBets(reading, values));
}

export function callThreshold(spot: Gen3Spot, values: Values): number {
  spot.noteScareCard();
  return (spot.reading.callThreshold ??= callThresholdAt(spot.reading, values));
}

function callThresholdAt(reading: TableReading, values: Values): number {
  const street = byStreet(
    reading.table,
    1,
    values.call_turn_narrowing,
    values.call_river_narrowing,
  );
  const price = cheapness(reading, values, values.call_price_exponent);
  return widened(values.call_base, street * price * shareLeftByBets(reading, values));
}

export function checkRaiseThreshold(spot: Gen3Spot, values: Values): number {
  return widened(values.check_raise_base, looseness(spot.reading, values));
}

/** A trap is worth setting only as far as someone is likely to bet into it. */
export function checkRaiseChance(spot: Gen3Spot, values: Values): number {
  const chance = byStreet(spot.table, values.check_raise_flop, values.check_raise_turn, 0);
  const { table, reading } = spot;
  const betRate = (reading.betRateBehind ??= someoneBets(
    table,
    reading.model,
    reading.circumstances.reads,
  ));
  const temptation = Math.min(1, betRate / values.check_raise_bet_rate);
  return chance * temptation * patience(spot, values);
}

/** Never below the raise threshold: only a hand that could raise is played slowly. */
export function ropeADopeThreshold(spot: Gen3Spot, values: Values): number {
  const own = widened(values.rope_a_dope_base, looseness(spot.reading, values));
  return Math.max(own, raiseThreshold(spot, values));
}

export function ropeADopeChance(spot: Gen3Spot, values: Values): number {
  const chance = byStreet(spot.table, values.rope_a_dope_flop, values.rope_a_dope_turn, 0);
  return (chance * patience(spot, values)) / opponentsOf(spot.table);
}

/** The strength below which a hand bluffs. It grows with what a bluff gains at once. */
export function bluffThreshold(spot: Gen3Spot, values: Values): number {
  const surplus = spot.foldChance - breakEvenOfBet(betSize(spot.table, values));
  return clamp(values.bluff_factor * surplus, 0, values.bluff_strength_cap);
}

/** The threshold that `share` times as many hands pass. */
export function widened(threshold: number, share: number): number {
  return Math.max(0, 1 - (1 - threshold) * share);
}

/** From 1 with a comfortable stack up to `short_stack_widening` with none. */
function looseness({ circumstances }: TableReading, values: Values): number {
  const urgency = Math.max(0, 1 - circumstances.effectiveM / values.comfortable_m);
  const stage = circumstances.stage === 'heads_up' ? values.heads_up_widening : 1;
  return stage * (1 + urgency * (values.short_stack_widening - 1));
}

function patience(spot: Gen3Spot, values: Values): number {
  return spot.isDangerous ? values.dangerous_trap_factor : 1;
}

function cheapness({ table }: TableReading, values: Values, exponent: number): number {
  return pow(values.ordinary_pot_odds / potOdds(table), exponent);
}

/** Strength is against any two cards, but each bet shows that the opponent holds better than that. */
function shareLeftByBets(reading: TableReading, values: Values): number {
  const { table } = reading;
  return (
    looseness(reading, values) *
    modelModifier(table, reading.model, values) *
    (reading.hasScareCard ? values.scare_card_narrowing : 1) *
    (wasReraisedPreflop(table) ? values.reraised_pot_narrowing : 1) *
    pow(values.raise_narrowing, table.raises - 1) *
    pow(values.barrel_narrowing, earlierBarrels(table))
  );
}
