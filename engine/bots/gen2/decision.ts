import type { StrategyContext } from '../../strategy/context.ts';
import type { Policy } from '../../strategy/policy.ts';
import { assess, type Potentials } from '../shared/draw-quality.ts';
import { decide } from '../shared/tactic.ts';
import { FACING_BET } from './facing-bet.ts';
import { FIRST_IN } from './first-in.ts';
import type { Values } from './parameters.ts';

/** The play that V2, V3 and V4 share. They differ in their values and in how they measure a hand. */
export function playBy(potentials: Potentials, context: StrategyContext, values: Values): Policy {
  const { table } = context;
  const spot = { context, table, figures: assess(potentials, values) };
  return decide(table.toCall === 0 ? FIRST_IN : FACING_BET, spot, values);
}
