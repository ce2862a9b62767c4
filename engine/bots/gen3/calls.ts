import type { Comparison } from '../../strategy/policy.ts';
import { CALL } from '../../table/action.ts';
import { above, atMost } from '../shared/comparisons.ts';
import { NUTS_CALL } from '../shared/nuts.ts';
import { hasChecked, hasPosition, opponentsOf, potOdds } from '../shared/situation.ts';
import type { Proposal } from '../shared/tactic.ts';
import { callOrPush, canWinMoreLater } from './amounts.ts';
import type { Values } from './parameters.ts';
import { callingPpot, commitmentOf, usableEquity, weightedCallThreshold } from './scoring.ts';
import type { Gen3Spot } from './spot.ts';
import { callThreshold, ropeADopeChance, ropeADopeThreshold } from './thresholds.ts';

/** Calls with a hand that could raise, to keep a bettor betting. One that checked to raise does so. */
export function ropeADope(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.rope_a_dope || !canWinMoreLater(table)) return undefined;
  if (values.check_raise && hasChecked(table)) return undefined;
  return {
    rule: 'rope_a_dope',
    action: CALL,
    tests: [spot.strengthAbove(ropeADopeThreshold(spot, values), values.raise_multiway_exponent)],
    chance: ropeADopeChance(spot, values),
  };
}

export function valueCall(spot: Gen3Spot, values: Values): Proposal {
  return calling('value_call', [strongEnoughToCall(spot, values)], spot, values);
}

export function strongEnoughToCall(spot: Gen3Spot, values: Values): Comparison {
  const threshold = values.scoring === 'weighted' ? weightedCallThreshold : callThreshold;
  return spot.strengthAbove(threshold(spot, values), values.call_multiway_exponent);
}

/** Acting last, a draw often gets a free card, and is paid more often when it completes. */
export function buttonDrawCall(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.button_draw_call || !hasPosition(table) || !canWinMoreLater(table)) return undefined;
  const tests = [
    above('adj_ppot', spot.hand.adj_ppot, values.draw_call_ppot_thresh),
    atMost('pot_odds', potOdds(table), values.draw_call_max_pot_odds),
  ];
  return calling('button_draw_call', tests, spot, values);
}

/** A range that is read from the bets alone is always strong, which pays anyone who bets blind. */
export function bluffCatch(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.bluff_catch || opponentsOf(table) > 1) return undefined;
  const usual = table.raises > 1 ? values.raise_suspicion : values.bet_suspicion;
  const suspicion = Math.min(
    1,
    usual * (table.seats === 2 ? values.suspicion_heads_up_widening : 1),
  );
  const equity = suspicion * spot.hand.hs + (1 - suspicion) * usableEquity(spot, values);
  return calling('bluff_catch', [above('suspicious_equity', equity, potOdds(table))], spot, values);
}

export function nutsCall({ reading, hole }: Gen3Spot): Proposal | undefined {
  return reading.ranking.isUnbeaten(hole) ? NUTS_CALL : undefined;
}

/** This and the next two are links of the OR-chain only. */
export function drawCall(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (spot.table.street === 'river') return undefined;
  const test = above('adj_ppot', spot.hand.adj_ppot, callingPpot(spot.table, values));
  return calling('draw_call', [test], spot, values);
}

export function potOddsCall(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!values.pot_odds) return undefined;
  const test = above('usable_equity', usableEquity(spot, values), potOdds(spot.table));
  return calling('pot_odds_call', [test], spot, values);
}

export function committedCall(spot: Gen3Spot, values: Values): Proposal {
  const tests = [
    above('commitment', commitmentOf(spot.table), values.committed_share),
    above('range_equity', spot.rangeEquity, potOdds(spot.table) * values.call_floor_factor),
  ];
  return calling('committed_call', tests, spot, values);
}

function calling(rule: string, tests: Comparison[], { table }: Gen3Spot, values: Values): Proposal {
  const action = callOrPush(table, values);
  return { rule: action === CALL ? rule : 'push_when_calling', action, tests };
}
