import { type Comparison, holds } from '../../strategy/policy.ts';
import { CALL } from '../../table/action.ts';
import { above, atMost } from '../shared/comparisons.ts';
import { chipsBehind, hasChecked, hasPosition, opponentsOf, potOdds } from '../shared/situation.ts';
import type { Proposal } from '../shared/tactic.ts';
import { checkRaiseTrap } from './first-in.ts';
import type { Values } from './parameters.ts';
import type { Gen2Spot } from './spot.ts';

/** F1. Checking to trap and then calling to trap would build no pot with the best hands. */
export function mustSpringTrap(spot: Gen2Spot, values: Values): boolean {
  if (!values.f1_trap_protection || !hasChecked(spot.table)) return false;
  return checkRaiseTrap(spot, values)?.tests.every(holds) ?? false;
}

/** F4. Acting last, a draw often gets a free card, and is paid more often when it completes. */
export function buttonDrawCall({ table, figures }: Gen2Spot, values: Values): Proposal | undefined {
  if (!values.f4_button_draw_call || table.seats === 2 || table.street === 'river')
    return undefined;
  if (!hasPosition(table) || chipsBehind(table) === 0) return undefined;
  return {
    rule: 'button_draw_call',
    action: CALL,
    tests: [
      above('adj_ppot', figures.adj_ppot, values.button_draw_ppot),
      atMost('pot_odds', potOdds(table), values.button_draw_max_pot_odds),
      atMost('opponents', opponentsOf(table), values.button_draw_max_opponents),
    ],
  };
}

/** F7. The further test, if any, that a draw must pass before it raises. */
export function drawSafetyGate({ figures }: Gen2Spot, values: Values): Comparison[] {
  if (!values.f7_draw_safety_gate || figures.draw_quality >= values.nut_draw_quality) return [];
  return [atMost('npot', figures.npot, values.npot_raise_ceiling)];
}
