import { expect, test } from 'vitest';
import { policiesBothWays } from '../../test-support/strategy-checks.ts';
import { playLine } from '../../test-support/spots.ts';
import { rankOf, suitOf } from '../cards/card.ts';
import { HOLDINGS } from '../ranges/combos.ts';
import { CALL, FOLD, raiseTo } from '../table/action.ts';
import { buildBot } from './build-bot.ts';
import { groupBy, sameForAll } from './policies.ts';
import { always, mix } from './policy.ts';
import { StrategyRegistry } from './registry.ts';
import { VOTING_MODES } from './strategy.ts';

const TABLES = ['c c Kh7d2c', 'c c Kh7d2c r100', 'r10000'].map((line) =>
  playLine(line, { seats: 2 }),
);

/** Applies where `keyOf` is above zero, and then mixes by it. Some of its raises are illegal. */
function keyed(name, keyOf, isGrouped) {
  const policyFor = (key) =>
    mix(
      key / 5,
      always(raiseTo(70.5 * key), `${name}_raise`),
      always(key % 2 ? FOLD : CALL, `${name}_other`),
    );
  const policies = (_, combos) => {
    const keyAt = (at) => keyOf(HOLDINGS[combos[at]]);
    return groupBy(combos.length, keyAt, (at) => (keyAt(at) > 0 ? policyFor(keyAt(at)) : []));
  };
  return {
    isApplicable: ({ hole }) => keyOf(hole) > 0,
    policy: ({ hole }) => policyFor(keyOf(hole)),
    ...(isGrouped && { policies }),
  };
}

const leaf = (type, weight = 1, foldIsNotApplicable = false) => ({
  id: type,
  type,
  weight,
  foldIsNotApplicable,
  params: {},
});

function botOf(strategies, members, voting = 'first_applicable') {
  const registry = new StrategyRegistry();
  for (const [type, strategy] of Object.entries(strategies)) {
    registry.register({ type, summary: 'For tests.', parameters: {}, create: () => strategy });
  }
  return buildBot({ name: 'Test', voting, strategies: members }, registry);
}

const alone = (changes) =>
  botOf({ one: { isApplicable: () => true, policy: () => always(CALL, 'call'), ...changes } }, [
    leaf('one'),
  ]);

test.each(VOTING_MODES)('%s voting gives each holding of a range its own policy', (voting) => {
  const strategies = {
    never: keyed('never', () => 0, true),
    high: keyed('high', ([high]) => rankOf(high) % 4, true),
    low: keyed('low', ([, low]) => rankOf(low) % 6, false),
    suit: keyed('suit', ([high]) => suitOf(high), true),
  };
  const inner = [leaf('low', 1, true), leaf('high', 2)];
  const nested = { ...leaf('modular', 1.5, true), voting: 'random', strategies: inner };
  const members = [leaf('never'), leaf('suit', 2, true), nested, leaf('high'), leaf('low', 0)];
  const bot = botOf(strategies, members, voting);
  for (const table of TABLES) {
    const { together, apart } = policiesBothWays(bot, table);
    expect(together).toEqual(apart);
  }
});

test('a member is not asked about holdings that those before it have decided', () => {
  const asked = new Set();
  const policies = (_, combos) => {
    for (const combo of combos) asked.add(suitOf(HOLDINGS[combo][0]));
    return sameForAll(combos, always(CALL, 'call'));
  };
  const strategies = {
    // Abstains with clubs, and with diamonds by the chance of a fold.
    first: keyed('first', ([high]) => [0, 1, 2, 2][suitOf(high)], true),
    second: { isApplicable: () => true, policy: () => always(CALL, 'call'), policies },
  };
  policiesBothWays(botOf(strategies, [leaf('first', 1, true), leaf('second')]), TABLES[1]);
  expect([...asked].sort()).toEqual([0, 1]);
});

test.each([
  [(_, combos) => sameForAll(combos.slice(1), []), 'gave 1175 groups for 1176 holdings'],
  [(_, combos) => ({ byGroup: [[]], groups: combos.map(() => 1) }), 'no policy for its group 1'],
  [
    (_, combos) => sameForAll(combos, [{ action: CALL, probability: 0.5, rule: 'half' }]),
    'the probabilities of strategy "one" sum to 0.5, not 1',
  ],
])('a faulty answer for a range is refused (%#)', (policies, message) => {
  expect(() => policiesBothWays(alone({ policies }), TABLES[0])).toThrow(message);
});

test('a strategy may keep data under the name `policies`', () => {
  const { together, apart } = policiesBothWays(alone({ policies: new Map() }), TABLES[0]);
  expect(together).toEqual(apart);
});
