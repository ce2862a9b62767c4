import type { Comparison } from '../../strategy/policy.ts';
import { above, atMost } from '../shared/comparisons.ts';
import { opponentsOf } from '../shared/situation.ts';
import type { Proposal } from '../shared/tactic.ts';
import { breakEvenOfRaise, sizedRaise } from './amounts.ts';
import { lacksShowdownValue, semiBluffTests } from './bluffs.ts';
import type { Values } from './parameters.ts';
import { drawSafetyGate, weightedRaiseThreshold, withRangeTest } from './scoring.ts';
import type { Gen3Spot } from './spot.ts';
import { raiseThreshold } from './thresholds.ts';

export function semiBluffRaise(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!values.semi_bluff || spot.table.street === 'river') return undefined;
  const tests = [...semiBluffTests(spot, values), ...drawSafetyGate(spot, values)];
  return raising('semi_bluff_raise', tests, spot, values, values.semi_bluff_raise_chance);
}

export function valueRaise(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!spot.table.canRaise) return undefined;
  const threshold = values.scoring === 'weighted' ? weightedRaiseThreshold : raiseThreshold;
  const byStrength = spot.strengthAbove(threshold(spot, values), values.raise_multiway_exponent);
  const tests = withRangeTest(byStrength, spot, values.raise_range_equity);
  return raising('value_raise', tests, spot, values);
}

/** A link of the OR-chain only. */
export function drawRaise(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (spot.table.street === 'river') return undefined;
  const tests = [
    above('adj_ppot', spot.hand.adj_ppot, values.raise_ppot_base),
    atMost('opponents', opponentsOf(spot.table), values.draw_raise_max_opponents),
    ...drawSafetyGate(spot, values),
  ];
  return raising('draw_raise', tests, spot, values);
}

export function bluffRaise(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!values.bluff_raise) return undefined;
  const needed = Math.max(values.bluff_success_floor, breakEvenOfRaise(spot.table, values));
  const tests = [above('fold_chance', spot.foldChance, needed), lacksShowdownValue(spot, values)];
  return raising('bluff_raise', tests, spot, values, values.bluff_raise_chance);
}

export function raising(
  rule: string,
  tests: readonly Comparison[],
  { table }: Gen3Spot,
  values: Values,
  chance?: number,
): Proposal {
  return { rule, action: sizedRaise(table, values.raise_size, values), tests, chance };
}
