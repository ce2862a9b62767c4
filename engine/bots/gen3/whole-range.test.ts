import { expect, test } from 'vitest';
import { bundledRegistry } from '../../../src/host/bundled-registry.ts';
import { loadBot } from '../../../src/host/load-config.ts';
import { playLine } from '../../../test-support/spots.ts';
import { reasonsRounded, strategyOf } from '../../../test-support/strategy-checks.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { StrategyContext } from '../../strategy/context.ts';
import { isSamePlay } from '../../strategy/policy.ts';
import { StrategyBot } from '../../strategy/strategy-bot.ts';
import { ComboMemos } from '../../tree/combo-memos.ts';
import { Reach } from '../../tree/reach.ts';
import { rangeRollout } from './rollout.ts';

const LINES = [
  'r250 c Qh9h8c',
  'r250 c Kh7d2c c r300',
  'c c Ts6s5s r200 r700',
  'c c Jh8h4c c c 9c r150',
  'r250 c 8d8c3d c r300 c 7d c',
  'c c AdAcKd c c Qd c c 7h r400',
  'c c 9h8h7h c c 6h c c 6c',
];

const registry = bundledRegistry();
const gen3With = (settings) => new StrategyBot('Gen 3', strategyOf(rangeRollout, settings));

function askBothWays(bot, line, withReasons = false) {
  const table = playLine(line, { seats: 2 });
  const { combos } = Reach.certain().without(table.board);
  const memos = new ComboMemos();
  let askedAlone = 0;
  const contextOf = (combo) => new StrategyContext(table, memos.of(combo));
  const counting = (combo) => (askedAlone++, contextOf(combo));
  const { byGroup, groups } = bot.policies(table, combos, counting, withReasons);
  const together = Array.from(groups, (group) => byGroup[group]);
  const apart = Array.from(combos, (combo) => bot.policy(contextOf(combo)));
  const differing = together.filter((policy, at) => !isSamePlay(policy, apart[at])).length;
  return { together, apart, differing, askedAlone, groups: byGroup.length };
}

test.each([
  ['cash_gen3', () => buildBot(loadBot('cash_gen3', '.', registry), registry)],
  ['the defaults', () => gen3With({})],
  ['OR-chains', () => gen3With({ scoring: 'or_chain', range_model: 'tracked' })],
])('%s plays a whole range as it plays each holding, in a few groups', (_name, botOf) => {
  const bot = botOf();
  for (const line of LINES) {
    const { differing, groups } = askBothWays(bot, line);
    expect(differing, line).toBe(0);
    expect(groups, line).toBeLessThan(40);
  }
});

test('its reasons are the same but for the last digits, and few holdings are worked out alone', () => {
  for (const line of [LINES[0], LINES[3], LINES[5]]) {
    const { together, apart, askedAlone } = askBothWays(
      gen3With({ range_model: 'tracked' }),
      line,
      true,
    );
    expect(together.map(reasonsRounded)).toEqual(apart.map(reasonsRounded));
    expect(askedAlone).toBeLessThan(30);
  }
});

test.each([
  ['npot', 'dangerous_npot', LINES[0], { luring_bet_hs: 0 }],
  ['adj_ppot', 'semi_bluff_ppot_base', LINES[0], {}],
  ['strength', 'big_bet_strength', LINES[4], { bet_turn_base: 0, bluff: false }],
])(
  'a threshold between a holding’s two roundings of %s is met as it is alone',
  (figure, name, line, more) => {
    const settings = { range_model: 'tracked', check_raise: false, ...more };
    const { apart, together } = askBothWays(gen3With(settings), line, true);
    const figuresIn = (policies) => policies.map(([{ figures }]) => figures[figure]);
    const swept = figuresIn(together);
    const between = figuresIn(apart)
      .flatMap((value, at) => (swept[at] === value ? [] : Math.min(swept[at], value)))
      .sort();
    expect(between.length).toBeGreaterThan(5);
    for (const share of [0.3, 0.6, 0.95]) {
      const threshold = between[Math.floor(share * between.length)];
      expect(askBothWays(gen3With({ ...settings, [name]: threshold }), line).differing).toBe(0);
    }
  },
);

test('a question gets its own answer after one that differs only in the holdings, the range or the board', () => {
  const [tracked, loose] = [0.02, 0.5].map((range_floor_weight) =>
    gen3With({ range_model: 'tracked', range_floor_weight }),
  );
  for (const [bot, line, first] of [
    [tracked, 'r250 c Qh9h8c', 0],
    [tracked, 'r250 c Qh9h8c', 1],
    [loose, 'r250 c Qh9h8c', 1],
    [loose, 'r250 c Qh9h8d', 1],
  ]) {
    const table = playLine(line, { seats: 2 });
    const combos = Reach.certain().combos.slice(first, first + 40);
    const memos = new ComboMemos();
    const contextOf = (combo) => new StrategyContext(table, memos.of(combo));
    const { byGroup, groups } = bot.policies(table, combos, contextOf, true);
    const apart = Array.from(combos, (combo) => reasonsRounded(bot.policy(contextOf(combo))));
    expect(Array.from(groups, (group) => reasonsRounded(byGroup[group]))).toEqual(apart);
  }
});
