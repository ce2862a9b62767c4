import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { above, atMost, below } from '../shared/comparisons.ts';
import {
  byStreet,
  hasInitiative,
  hasPosition,
  initiativeHolder,
  NOBODY,
  opponentsOf,
} from '../shared/situation.ts';
import { committingRaise, potRaiseTo } from '../shared/sizing.ts';
import type { Proposal } from '../shared/tactic.ts';
import type { Values } from './parameters.ts';
import type { Gen2Spot } from './spot.ts';

/** The tactics for a street on which nobody has bet yet, in the order in which they are tried. */
export const FIRST_IN = [checkRaiseTrap, bigValueBet, valueBet, continuationBet, semiBluff, bluff];

export function checkRaiseTrap({ table, figures }: Gen2Spot, values: Values): Proposal | undefined {
  const holder = initiativeHolder(table);
  const isBetLikely = holder > table.actor && !table.folded[holder] && table.stacks[holder] > 0;
  if (!isBetLikely || table.street === 'river') return undefined;
  return {
    rule: 'check_raise_trap',
    action: CALL,
    tests: [above('strength', figures.strength, values.check_raise_strength)],
    chance: values.check_raise_chance,
  };
}

function bigValueBet({ table, figures }: Gen2Spot, values: Values): Proposal | undefined {
  if (table.street === 'flop') return undefined;
  const needed = Math.max(values.big_bet_strength, valueStrength(table, values));
  return {
    rule: 'big_value_bet',
    action: committingRaise(table, potRaiseTo(table, values.big_bet_size), values.all_in_share),
    tests: [above('strength', figures.strength, needed)],
  };
}

function valueBet({ table, figures }: Gen2Spot, values: Values): Proposal {
  return {
    rule: 'value_bet',
    action: ordinaryBet(table, values),
    tests: [above('strength', figures.strength, valueStrength(table, values))],
  };
}

function continuationBet({ table }: Gen2Spot, values: Values): Proposal | undefined {
  if (table.street !== 'flop' || !hasInitiative(table)) return undefined;
  return {
    rule: 'continuation_bet',
    action: ordinaryBet(table, values),
    tests: [atMost('opponents', opponentsOf(table), values.bluff_max_opponents)],
    chance: values.continuation_bet_chance,
  };
}

function semiBluff({ table, figures }: Gen2Spot, values: Values): Proposal | undefined {
  if (table.street === 'river') return undefined;
  return {
    rule: 'semi_bluff',
    action: ordinaryBet(table, values),
    tests: [
      above('adj_ppot', figures.adj_ppot, values.semi_bluff_ppot),
      below('hs', figures.hs, values.draw_max_hs),
      atMost('opponents', opponentsOf(table), values.bluff_max_opponents),
    ],
    chance: values.semi_bluff_chance,
  };
}

function bluff({ table, figures }: Gen2Spot, values: Values): Proposal | undefined {
  // The opponent has just checked, or let the last street pass without a bet.
  const hasShownWeakness = hasPosition(table) || initiativeHolder(table) === NOBODY;
  if (opponentsOf(table) > 1 || !hasShownWeakness) return undefined;
  return {
    rule: 'bluff',
    action: ordinaryBet(table, values),
    tests: [below('strength', figures.strength, values.bluff_strength)],
    chance: values.bluff_chance,
  };
}

function valueStrength(table: TableView, values: Values): number {
  const againstOne = byStreet(
    table,
    values.bet_flop_strength,
    values.bet_turn_strength,
    values.bet_river_strength,
  );
  return againstOne - values.bet_multiway_discount * (opponentsOf(table) - 1);
}

function ordinaryBet(table: TableView, values: Values): Action {
  const pots = byStreet(table, values.bet_flop_size, values.bet_turn_size, values.bet_river_size);
  return committingRaise(table, potRaiseTo(table, pots), values.all_in_share);
}
