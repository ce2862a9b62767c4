import { assert, describe, expect, test } from 'vitest';
import { spot } from '../../../test-support/spots.ts';
import { strategyOf } from '../../../test-support/strategy-checks.ts';
import { parseCards } from '../../cards/card.ts';
import { handPotential } from '../../equity/potential.ts';
import { strongHandsAndDraws } from '../../equity/board-ranges.ts';
import { parseRange } from '../../ranges/notation.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { StrategyRegistry } from '../../strategy/registry.ts';
import { rangeRollout } from './rollout.ts';

const TRACKED = { range_model: 'tracked' };
const BUTTON_OPENS = 'f f f r250 f c Kh7h2c';

function rangeAfter(line: string, settings: Record<string, string> = TRACKED) {
  const range = strategyOf(rangeRollout, settings).assumedRange?.(spot('4s3s', line));
  assert(range);
  return range;
}

/** The chance that the opponent holds one of these. */
function chanceOf(notation: string, line: string) {
  const range = rangeAfter(line);
  const total = range.total();
  const { weights } = parseRange(notation);
  return range.scaleBy((_, combo) => weights[combo]).total() / total;
}

test('the board model is the strong hands and draws, whatever the betting', () => {
  const expected = strongHandsAndDraws(parseCards('Kh7h2c'), 0.35, 1);
  expect(rangeAfter(BUTTON_OPENS, {})).toEqual(expected);
  expect(rangeAfter(`${BUTTON_OPENS} c r400`, {})).toEqual(expected);
});

describe('the range predictor', () => {
  test.each([
    ['an early raise than a late one', 'AA', 'r250 f f f f c Kh7h2c', BUTTON_OPENS],
    ['a re-raise than a raise', 'AA', 'f f r250 r800 f f c Kh7h2c', BUTTON_OPENS],
    ['a raise than a call', 'AA', BUTTON_OPENS, 'f f r250 c f f Kh7h2c'],
    ['a call than a re-raise', '55, 98s', 'f f r250 c f f Kh7h2c', 'f f r250 r800 f f c Kh7h2c'],
    ['a bet than before it', 'AK', `${BUTTON_OPENS} c r400`, BUTTON_OPENS],
    ['a large bet than a small one', 'AK', `${BUTTON_OPENS} c r900`, `${BUTTON_OPENS} c r150`],
    ['a raise than a bet', '77', `${BUTTON_OPENS} r300 r1000`, `${BUTTON_OPENS} c r400`],
    ['a bet than a check', 'AK', `${BUTTON_OPENS} c r400 c 3d`, `${BUTTON_OPENS} c c 3d`],
    ['a call than before it', 'JhTh', `${BUTTON_OPENS} r300 c 3d`, BUTTON_OPENS],
  ])('after %s, %s is likelier', (_, hands, likelier, other) => {
    expect(chanceOf(hands, likelier)).toBeGreaterThan(1.1 * chanceOf(hands, other));
  });

  test('no holding is ever ruled out', () => {
    const range = rangeAfter('r250 f f f f r900 r2200 c Kh7h2c c r900 r2000 r4000');
    expect(range.combos()).toHaveLength(1176);
  });

  test('a range that has shown weakness is expected to fold more', () => {
    const foldChance = (line: string) =>
      strategyOf(rangeRollout, TRACKED).policy(spot('4s3s', line))[0].figures?.fold_chance ?? NaN;
    expect(foldChance(`${BUTTON_OPENS} c c 9d`)).toBeGreaterThan(
      foldChance(`${BUTTON_OPENS} c r400 c 9d`) + 0.1,
    );
  });
});

test('a limper is expected to fold less, and a caller of a raise is not', () => {
  const foldChance = (line: string) =>
    strategyOf(rangeRollout).policy(spot('4s3s', line))[0].figures?.fold_chance;
  expect(foldChance('f f c r400 f f c Kh7h2c c')).toBeCloseTo(0.75 * 0.462, 12);
  expect(foldChance(`${BUTTON_OPENS} c`)).toBeCloseTo(0.462, 12);
});

test.each([{}, TRACKED])('potentials are against the range shown, and strength is not', (mode) => {
  const context = spot('9h8h', `${BUTTON_OPENS} c r400`);
  const cards = { hole: context.hole, board: context.table.board };
  const strategy = strategyOf(rangeRollout, mode);
  const { ppot, npot, nutpot, rpot } = handPotential({
    ...cards,
    range: strategy.assumedRange?.(context),
  });
  const hs = expect.closeTo(handPotential(cards).hs, 12);
  expect(strategy.policy(context)[0].figures).toMatchObject({ hs, ppot, npot, nutpot, rpot });
});

test.each([{}, TRACKED])('nine opponents can be dealt where few strong hands fit', (mode) => {
  const line = `${'c '.repeat(10)} Kh7h2h ${'c '.repeat(10)} 3h r500`;
  const settings = { ...mode, strong_hands_fraction: 0.1, range_draw_weight: 0, mc_samples: 200 };
  const policy = strategyOf(rangeRollout, settings).policy(spot('AhQh', line, { seats: 10 }));
  expect(policy.at(-1)?.rule).toBe('value_raise');
});

test('a bot passes on the range of a nested strategy, where that applies', () => {
  const registry = new StrategyRegistry();
  registry.register(rangeRollout);
  const member = { id: 'postflop', weight: 1, foldIsNotApplicable: false };
  const leaf = { ...member, type: rangeRollout.type, params: TRACKED };
  const group = { ...member, type: 'modular', voting: 'random', strategies: [leaf] } as const;
  const bot = buildBot({ name: 'Bot', voting: 'first_applicable', strategies: [group] }, registry);
  expect(bot.assumedRange(spot('4s3s', BUTTON_OPENS))).toEqual(rangeAfter(BUTTON_OPENS));
  expect(bot.assumedRange(spot('4s3s', ''))).toBeUndefined();
});
