import { pow } from '../../math/portable.ts';
import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { above, atMost, below } from '../shared/comparisons.ts';
import { nutsCall } from '../shared/nuts.ts';
import {
  byStreet,
  chipsBehind,
  earlierBarrels,
  opponentsOf,
  potOdds,
  wasReraisedPreflop,
} from '../shared/situation.ts';
import { committingRaise, potRaiseTo } from '../shared/sizing.ts';
import type { Proposal } from '../shared/tactic.ts';
import { buttonDrawCall, drawSafetyGate, mustSpringTrap } from './fixes.ts';
import type { Values } from './parameters.ts';
import type { Gen2Spot } from './spot.ts';

/** The tactics against a bet or raise, in the order in which they are tried. */
export const FACING_BET = [
  ropeADope,
  valueRaise,
  drawRaise,
  valueCall,
  drawCall,
  buttonDrawCall,
  nutsCall,
];

function ropeADope(spot: Gen2Spot, values: Values): Proposal | undefined {
  const { table, figures } = spot;
  if (!canWinMoreLater(table) || opponentsOf(table) > 1) return undefined;
  if (mustSpringTrap(spot, values)) return undefined;
  const needed = Math.max(values.rope_a_dope_strength, raiseStrength(table, values));
  return {
    rule: 'rope_a_dope',
    action: CALL,
    tests: [above('strength', figures.strength, needed)],
    chance: values.rope_a_dope_chance,
  };
}

function valueRaise({ table, figures }: Gen2Spot, values: Values): Proposal {
  return {
    rule: 'value_raise',
    action: ordinaryRaise(table, values),
    tests: [above('strength', figures.strength, raiseStrength(table, values))],
  };
}

function drawRaise(spot: Gen2Spot, values: Values): Proposal | undefined {
  const { table, figures } = spot;
  const canMakeBettorFold = table.raises === 1 && table.stacks[table.aggressor] > 0;
  if (!canMakeBettorFold || table.street === 'river') return undefined;
  return {
    rule: 'draw_raise',
    action: ordinaryRaise(table, values),
    tests: [
      above('adj_ppot', figures.adj_ppot, values.draw_raise_ppot),
      below('hs', figures.hs, values.draw_max_hs),
      atMost('opponents', opponentsOf(table), values.bluff_max_opponents),
      ...drawSafetyGate(spot, values),
    ],
    chance: values.draw_raise_chance,
  };
}

function valueCall({ table, figures }: Gen2Spot, values: Values): Proposal {
  const ordinary = byStreet(
    table,
    values.call_flop_strength,
    values.call_turn_strength,
    values.call_river_strength,
  );
  const cheapness = pow(values.ordinary_pot_odds / potOdds(table), values.price_exponent);
  const needed = narrowed(ordinary, cheapness * shareLeftByAggression(table, values));
  return {
    rule: 'value_call',
    action: CALL,
    tests: [above('strength', figures.strength, needed)],
  };
}

function drawCall({ table, figures }: Gen2Spot, values: Values): Proposal | undefined {
  if (table.street === 'river') return undefined;
  const laterBets =
    table.street === 'flop' ? values.draw_call_flop_factor : values.draw_call_turn_factor;
  const needed = potOdds(table) * (canWinMoreLater(table) ? laterBets : 1);
  return { rule: 'draw_call', action: CALL, tests: [above('adj_ppot', figures.adj_ppot, needed)] };
}

function raiseStrength(table: TableView, values: Values): number {
  const ordinary = byStreet(
    table,
    values.raise_flop_strength,
    values.raise_turn_strength,
    values.raise_river_strength,
  );
  return narrowed(ordinary, shareLeftByAggression(table, values));
}

/** Strength is against any two cards, but each bet shows that the opponent holds better than that. */
function shareLeftByAggression(table: TableView, values: Values): number {
  const share =
    (wasReraisedPreflop(table) ? values.reraised_pot_narrowing : 1) *
    pow(values.raise_narrowing, table.raises - 1) *
    pow(values.barrel_narrowing, earlierBarrels(table));
  return table.seats === 2 ? values.heads_up_widening * pow(share, values.heads_up_credit) : share;
}

/** The threshold that `share` times as many hands pass. */
function narrowed(threshold: number, share: number): number {
  return Math.max(0, 1 - (1 - threshold) * share);
}

function canWinMoreLater(table: TableView): boolean {
  return table.street !== 'river' && chipsBehind(table) > 0;
}

function ordinaryRaise(table: TableView, values: Values): Action {
  return committingRaise(table, potRaiseTo(table, values.raise_size), values.all_in_share);
}
