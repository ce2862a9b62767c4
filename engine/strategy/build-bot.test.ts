import { describe, expect, it, vi } from 'vitest';
import { playLine, spot } from '../../test-support/spots.ts';
import { toyBot, toyRegistry } from '../../test-support/strategies.ts';
import { parseHolding } from '../cards/card.ts';
import { CALL, FOLD, raiseTo } from '../table/action.ts';
import { type BotSpec, withSetting } from './bot-spec.ts';
import { buildBot } from './build-bot.ts';
import { HoldingMemo, StrategyContext } from './context.ts';
import { always, mix, type Policy, sameDistribution, sample } from './policy.ts';
import { StrategyRegistry } from './registry.ts';
import { NO_STRATEGY_RULE } from './strategy-bot.ts';

function botAnswering(policy: Policy | undefined) {
  const registry = new StrategyRegistry();
  const strategy = { isApplicable: () => policy !== undefined, policy: () => policy ?? [] };
  registry.register({ type: 'toy', summary: '', parameters: {}, create: () => strategy });
  const bot = toyBot();
  return buildBot({ ...bot, strategies: [{ ...bot.strategies[0], params: {} }] }, registry);
}

describe('a bot', () => {
  it('checks or folds when no strategy applies, and says so', () => {
    const bot = botAnswering(undefined);
    const undecided = { probability: 1, rule: NO_STRATEGY_RULE };
    expect(bot.policy(spot('AhAd', ''))).toMatchObject([{ ...undecided, action: FOLD }]);
    expect(bot.policy(spot('AhAd', 'c f f f f'))).toMatchObject([{ ...undecided, action: CALL }]);
  });

  it.each([
    [150, '', raiseTo(200), true],
    [Infinity, '', raiseTo(10_000), true],
    [250.4, '', raiseTo(250), false],
    [300, 'r10000', CALL, true],
  ])('plays a raise to %d after "%s" legally', (to, line, action, clamped) => {
    const policy = botAnswering(always(raiseTo(to), 'test')).policy(spot('AhAd', line));
    expect(policy).toMatchObject([{ action, clamped }]);
  });

  it('orders its choices from passive to aggressive and drops impossible ones', () => {
    const policy = botAnswering([
      { action: raiseTo(900), probability: 0.25, rule: 'big' },
      { action: CALL, probability: 0, rule: 'never' },
      { action: raiseTo(300), probability: 0.25, rule: 'small' },
      { action: FOLD, probability: 0.5, rule: 'fold' },
    ]).policy(spot('AhAd', ''));
    expect([0, 0.49, 0.5, 0.75, 0.999].map((at) => sample(policy, at).rule)).toEqual([
      'fold',
      'fold',
      'small',
      'big',
      'big',
    ]);
  });

  it.each([
    [[{ action: CALL, probability: 0.7, rule: 'r' }], 'sum to 0.7, not 1'],
    [[{ action: CALL, probability: NaN, rule: 'r' }], 'the probability NaN'],
    [always(raiseTo(NaN), 'r'), 'raised to NaN'],
  ])('refuses a faulty policy: %#', (policy, message) => {
    expect(() => botAnswering(policy).policy(spot('AhAd', ''))).toThrow(message);
  });
});

describe('the registry', () => {
  it('suggests the nearest type and refuses a second registration', () => {
    const registry = toyRegistry();
    expect(() => registry.get('tyo')).toThrow('did you mean "toy"?');
    expect(() => registry.register(registry.get('toy'))).toThrow('already registered');
  });
});

it('changes one setting of a nested strategy and leaves the original alone', () => {
  const group = { id: 'group', type: 'modular', weight: 1, foldIsNotApplicable: false } as const;
  const bot: BotSpec = { ...toyBot(), strategies: [{ ...toyBot(), ...group }] };
  const before = structuredClone(bot);
  const changed = withSetting(withSetting(bot, 'group.toy.bluff', 0.5), 'group.voting', 'random');
  expect(changed.strategies[0]).toMatchObject({
    voting: 'random',
    strategies: [{ params: { bluff: 0.5, call_above: 0.4 } }],
  });
  expect(bot).toEqual(before);
});

it('compares policies by their actions, not their reasons', () => {
  const split = mix(0.3, always(CALL, 'one'), always(CALL, 'other'));
  expect(sameDistribution(split, always(CALL, 'third'))).toBe(true);
  expect(sameDistribution(split, mix(0.001, always(FOLD, 'one'), split))).toBe(false);
});

it('answers a card query once for each board and argument list', () => {
  const memo = new HoldingMemo(parseHolding('AhKd'));
  const query = vi.fn((_hole, board, offset: number) => board[0] + offset);
  const ask = (flop: string, offset: number) =>
    new StrategyContext(playLine(`c c ${flop}`, { seats: 2 }), memo).ask(query, offset);
  const answers = [ask('2c3c4c', 1), ask('2c3c4c', 1), ask('2c3c4c', 2), ask('2d3c4c', 1)];
  expect(answers).toEqual([1, 1, 2, 2]);
  expect(query).toHaveBeenCalledTimes(3);
});

it('the points of a sweep share the members that it leaves alone', () => {
  const registry = toyRegistry();
  const create = vi.spyOn(registry.get('toy'), 'create');
  const [member] = toyBot().strategies;
  const bot = { ...toyBot(), strategies: [member, { ...member, id: 'other' }] };
  for (const bluff of [0.1, 0.2, 0.3]) buildBot(withSetting(bot, 'toy.bluff', bluff), registry);
  expect(create).toHaveBeenCalledTimes(4);
  create.mockRestore();
});
