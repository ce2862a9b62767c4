import type { Comparison } from '../../strategy/policy.ts';
import { CALL } from '../../table/action.ts';
import { above, atMost } from '../shared/comparisons.ts';
import { initiativeHolder, opponentsOf, potOdds } from '../shared/situation.ts';
import type { Proposal } from '../shared/tactic.ts';
import { canWinMoreLater } from './amounts.ts';
import { strongEnoughToCall } from './calls.ts';
import type { Values } from './parameters.ts';
import { raising } from './raises.ts';
import type { Gen3Spot } from './spot.ts';

/** A continuation bet shows little, so the best of the hands that would fold fight back. */

export function contiDefenceRaise(spot: Gen3Spot, values: Values): Proposal | undefined {
  const tests = defenceTests(spot, values);
  const chance = values.conti_defence_raise_chance;
  return tests && raising('conti_defence_raise', tests, spot, values, chance);
}

export function contiDefenceCall(spot: Gen3Spot, values: Values): Proposal | undefined {
  const tests = defenceTests(spot, values);
  const chance = values.conti_defence_call_chance;
  return tests && { rule: 'conti_defence_call', action: CALL, tests, chance };
}

function defenceTests(spot: Gen3Spot, values: Values): Comparison[] | undefined {
  const { table } = spot;
  if (!values.conti_defence || table.street !== 'flop' || opponentsOf(table) > 1) return undefined;
  const isContiBet = table.raises === 1 && table.aggressor === initiativeHolder(table);
  if (!isContiBet || !canWinMoreLater(table)) return undefined;
  return [
    above('strength', spot.hand.strength, values.conti_defence_strength),
    { ...strongEnoughToCall(spot, values), relation: '<=' },
    atMost('pot_odds', potOdds(table), values.conti_defence_max_pot_odds),
  ];
}
