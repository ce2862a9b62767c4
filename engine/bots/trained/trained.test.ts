import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bundledRegistry } from '../../../src/host/bundled-registry.ts';
import { anyDeal, playRandomly } from '../../../test-support/random-hands.ts';
import { playLine, spot } from '../../../test-support/spots.ts';
import { policiesBothWays, strategyOf } from '../../../test-support/strategy-checks.ts';
import { makeHolding } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { comboOf } from '../../ranges/combos.ts';
import { HoldingMemo, StrategyContext } from '../../strategy/context.ts';
import { defaultsOf } from '../../strategy/parameters.ts';
import type { Policy } from '../../strategy/policy.ts';
import { StrategyBot } from '../../strategy/strategy-bot.ts';
import { Reach } from '../../tree/reach.ts';
import { ComboMemos } from '../../tree/combo-memos.ts';
import { decodeBlueprint, encodeBlueprint } from '../../training/blueprint.ts';
import { CALLING, FOLDING } from '../../training/moves.ts';
import { ALL_IN } from '../../training/situation.ts';
import { cleaned } from './cleaning.ts';
import { trained } from './trained.ts';
import { chanceOfSmaller } from './translation.ts';

const registry = bundledRegistry();
const botWith = (settings = {}) => new StrategyBot('T', strategyOf(trained, settings, registry));
const headsUp = (settings = {}) => botWith({ data: 'cfr_heads_up', ...settings });
const TWO = { seats: 2 };
const RIVER = 'r200 c Kd8c3s c c 2h c c 7d';

const shareOf = (policy: Policy, kind: string) =>
  sum(policy.map(({ action, probability }) => (action.kind === kind ? probability : 0)));

/** Over all holdings alike. */
function rangeShare(bot: StrategyBot, kind: string, line: string, table = {}) {
  const hand = playLine(line, table);
  const { combos } = Reach.certain().without(hand.board);
  const memos = new ComboMemos();
  const contextOf = (combo) => new StrategyContext(hand, memos.of(combo));
  const { byGroup, groups } = bot.policies(hand, combos, contextOf);
  return sum(Array.from(groups, (group) => shareOf(byGroup[group], kind))) / combos.length;
}

test('it has a legal answer of its own at any table, depth and line', () => {
  const bots = [headsUp(), botWith()];
  fc.assert(
    fc.property(anyDeal, (deal) => {
      playRandomly(deal, (hand) => {
        const [one, other] = [...Array(52).keys()].filter((card) => !hand.board.includes(card));
        const context = new StrategyContext(hand, new HoldingMemo(makeHolding(one, other)));
        for (const policy of bots.map((bot) => bot.policy(context))) {
          expect(sum(policy.map(({ probability }) => probability))).toBeCloseTo(1, 12);
          for (const { rule, clamped } of policy) {
            expect(['trained', 'translated_size', 'nearest_line']).toContain(rule);
            expect(clamped).toBeFalsy();
          }
        }
      });
    }),
    { numRuns: 40, seed: 1 },
  );
});

test('it leaves to the next strategy a kind of spot that training never met', () => {
  const whole = decodeBlueprint(registry.dataOf('cfr_heads_up'));
  const entries = whole.entries.filter(({ line }) => line.street === 0 && line.facing === 1);
  const body = encodeBlueprint({ ...whole, entries });
  const strategy = trained.create(defaultsOf(trained.parameters), () => body);
  const appliesAfter = (line: string) =>
    strategy.isApplicable(new StrategyContext(playLine(line, TWO), new HoldingMemo([51, 50])));
  expect(['r200', 'c', 'r200 c Kd8c3s r170'].map(appliesAfter)).toEqual([true, false, false]);
});

test.each(['r300', 'r200 c Kd8c3s r170', `${RIVER} r333`])(
  'a whole range gets what each holding gets, after %s',
  (line) => {
    const { together, apart } = policiesBothWays(headsUp(), playLine(line, TWO));
    expect(together).toEqual(apart);
  },
);

describe('a size that it was not trained on', () => {
  test('is mapped as in the paper: half the pot is read as a check a third of the time', () => {
    expect(chanceOfSmaller(0.5, 0, 1)).toBeCloseTo(1 / 3, 12);
    expect([0.5, 1].map((size) => chanceOfSmaller(size, 0.5, 1))).toEqual([1, 0]);
  });

  test('is answered by a mixture of the two around it', () => {
    const bot = headsUp();
    const line = (bet: number) => `r200 c Kd8c3s c r${bet}`;
    const [small, between, large] = [132, 200, 264].map((bet) =>
      rangeShare(bot, 'fold', line(bet), TWO),
    );
    const chance = chanceOfSmaller(0.5, 0.33, 0.66);
    expect(large).toBeGreaterThan(small);
    expect(between).toBeCloseTo(chance * small + (1 - chance) * large, 2);
    expect(bot.policy(spot('QsJs', line(200), TWO))[0].rule).toBe('translated_size');
  });
});

test('it opens fewer hands with more players behind than training had', () => {
  const [nine, six] = [9, 6].map((seats) => rangeShare(botWith(), 'fold', '', { seats }));
  expect(nine).toBeGreaterThan(six + 0.02);
  expect(shareOf(botWith().policy(spot('AsAh', '', { seats: 9 })), 'raise')).toBeGreaterThan(0.5);
});

test('purification drops the rarer actions', () => {
  const table = playLine('r200 c Kd8c3s c', TWO);
  const choicesAt = (purification: number) =>
    sum(
      policiesBothWays(headsUp({ purification }), table).apart.map((one) => JSON.parse(one).length),
    );
  const [all, some, likeliest] = [0, 0.4, 1].map(choicesAt);
  expect(all).toBeGreaterThan(some);
  expect(some).toBeGreaterThan(likeliest);
});

test('an all-in over the limit becomes the next largest size', () => {
  const entry = { moves: [FOLDING, CALLING, 0.8, ALL_IN], room: 5 };
  const withLimit = (largest_all_in, changes = {}) =>
    cleaned([1, 1, 1, 1], { ...entry, ...changes }, { purification: 0, largest_all_in });
  expect(withLimit(3)).toEqual([0.25, 0.25, 0.5, 0]);
  expect([withLimit(0), withLimit(5)].flat()).toEqual(Array(8).fill(0.25));
  expect(withLimit(3, { moves: [FOLDING, CALLING, ALL_IN] })[2]).toBe(0.25);
});

test('it leaves other streets and tables to the next strategy', () => {
  const applies = (settings, line, table?) =>
    strategyOf(trained, settings, registry).isApplicable(spot('AsKs', line, table));
  const flop = 'r200 c Kd8c3s';
  const atDepth = (other) => applies({ max_stack_bb: 50 }, flop, { stacks: [9000, other] });
  expect([5000, 5001].map(atDepth)).toEqual([true, false]);
  expect(['', flop].map((line) => applies({ streets: 'preflop' }, line, TWO))).toEqual([
    true,
    false,
  ]);
  expect(['', flop].map((line) => applies({ streets: 'postflop' }, line, TWO))).toEqual([
    false,
    true,
  ]);
  expect([2, 3].map((seats) => applies({ max_seats: 2 }, '', { seats }))).toEqual([true, false]);
  expect([2, 3].map((seats) => applies({ min_seats: 3 }, '', { seats }))).toEqual([false, true]);
});

describe('solving the river', () => {
  const bot = headsUp({ solve_river: true });

  test('answers a size of its own, with the nuts and with nothing', () => {
    const [nuts, nothing] = ['KsKh', '5s4h'].map((hole) =>
      bot.policy(spot(hole, `${RIVER} r777`, TWO)),
    );
    expect(nuts.map(({ rule }) => rule)).toContain('solved_river');
    expect(shareOf(nuts, 'raise')).toBeGreaterThan(0.9);
    expect(shareOf(nothing, 'call')).toBe(0);
  });

  test('gives a whole range what it gives each holding', () => {
    const context = spot('8h7h', `${RIVER} r777`, TWO);
    const combos = Uint16Array.of(0, comboOf(...context.hole));
    const { byGroup, groups } = bot.policies(context.table, combos, () => context);
    expect(byGroup[groups[1]]).toEqual(bot.policy(context));
  });

  test('is for pots that two began the river in', () => {
    const solving = botWith({ solve_river: true });
    const threeWay = 'f f f r250 c c Kd8c3s c c c 2h c c c 7d';
    const rulesAfter = (line) => solving.policy(spot('QsQh', line)).map(({ rule }) => rule);
    expect(rulesAfter('f f f r250 f c Kd8c3s c c 2h c c 7d r300')).toContain('solved_river');
    expect(rulesAfter(`${threeWay} r300 f`)).not.toContain('solved_river');
  });
});

test('data of another kind is an error that names the file', () => {
  const strategy = strategyOf(trained, { data: 'other' }, { dataOf: () => new Uint8Array(64) });
  expect(() => strategy.policy(spot('AsKs', ''))).toThrow(
    'cannot play the data file "other": it does not hold a trained strategy',
  );
});
