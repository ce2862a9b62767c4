import { describe, expect, test } from 'vitest';
import { sampledSpots } from '../../test-support/sampled-spots.ts';
import { parametersWithoutEffect, strategyOf } from '../../test-support/strategy-checks.ts';
import { totalProbability } from '../strategy/policy.ts';
import { StrategyRegistry } from '../strategy/registry.ts';
import { STREETS } from '../table/action.ts';
import { whyIllegal } from '../table/legality.ts';
import { registerBots } from './register-bots.ts';

const registry = new StrategyRegistry();
registerBots(registry);
const types = registry.describe().map(({ type }) => registry.get(type));
// Some preflop spots, such as a steal met by a suited connector, are rare.
const spots = [...sampledSpots(4_000, STREETS), ...sampledSpots(20_000, ['preflop'])];
const CASH_TYPES = [
  'g1_preflop_chart',
  'g1_preflop_short',
  'g1_steal',
  'g1_resteal',
  'g1_postflop_basic',
  'g2_postflop_rollout_v2',
  'g2_postflop_rollout_v3',
  'g2_postflop_rollout_v4',
  'chump',
  'flock',
  'style_preflop',
  'style_postflop',
];

describe.each(CASH_TYPES.map((type) => registry.get(type)))('$type', (type) => {
  test('every numeric and boolean parameter changes some decision', () => {
    // These spots are in no session. The shifter's test has that parameter.
    const inSessions = 'spell_hands' in type.parameters ? ['spell_hands'] : [];
    expect(parametersWithoutEffect(type, spots)).toEqual(inSessions);
  }, 30_000);

  test('gives whole distributions over legal actions, each with its reasons', () => {
    const strategy = strategyOf(type);
    const applicable = spots.slice(0, 1_000).filter((spot) => strategy.isApplicable(spot));
    expect(applicable).not.toHaveLength(0);
    for (const spot of applicable) {
      const policy = strategy.policy(spot);
      expect(totalProbability(policy)).toBeCloseTo(1, 12);
      for (const { action, rule, compared, figures } of policy) {
        expect(whyIllegal(spot.table, action)).toBeUndefined();
        expect(rule).toMatch(/^[a-z_]+$/);
        expect(compared?.length).toBeGreaterThan(0);
        expect(Object.values(figures ?? { missing: NaN }).every(Number.isFinite)).toBe(true);
      }
    }
  });
});

test('every default and sweep range lies within its bounds', () => {
  for (const [name, parameter] of types.flatMap(({ parameters }) => Object.entries(parameters))) {
    if (parameter.kind !== 'number' && parameter.kind !== 'integer') continue;
    const ascending = [
      parameter.min,
      parameter.sweep[0],
      parameter.default,
      parameter.sweep[1],
      parameter.max,
    ];
    expect(ascending, name).toEqual(ascending.toSorted((one, other) => one - other));
  }
});

test('a parameter that is declared but never read is found', () => {
  const chump = registry.get('chump');
  const padded = {
    ...chump,
    parameters: { ...chump.parameters, unread: chump.parameters.bet_size },
  };
  expect(parametersWithoutEffect(padded, spots.slice(0, 500))).toContain('unread');
});
