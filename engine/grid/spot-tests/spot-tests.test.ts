import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { readText } from '../../../test-support/configs.ts';
import { seatBot } from '../../../test-support/grids.ts';
import { sampledSpots } from '../../../test-support/sampled-spots.ts';
import { formatCards, rankOf } from '../../cards/card.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { always, mix } from '../../strategy/policy.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { parseRequest } from '../protocol/request.ts';
import { runSpotTest } from './run-spot-test.ts';
import { spotTestKeysOf } from './write-spot-test.ts';

/** With an ace it raises to 300 or calls, 70 to 30. It folds all else. */
const { bot, context } = seatBot(({ hole }) =>
  rankOf(hole[0]) === 12
    ? mix(0.7, always(raiseTo(300), 'ace'), always(CALL, 'limp'))
    : always(FOLD, 'weak'),
);

const read = (keys) =>
  readText(stringify({ spots: [{ hand: 'AhKd', expect: 'never folds', ...keys }] }));
const run = (keys) => runSpotTest(buildBot(bot, context.registry), read(keys).resolved.spots[0]);

test.each([
  ['raises at least 70%', true],
  ['Raises  at least 70.1 % of the time', false],
  ['calls at most 30%', true],
  ['call at most 29%', false],
  ['bets between 60% and 80%', true],
  ['raises between 10% and 60%', false],
  ['raises to 300 at least 70%', true],
  ['raises to 250 at least 1%', false],
  ['always continues', true],
  ['always raises', false],
  ['never folds', true],
  ['never goes all-in', true],
])('%j is %s of an ace', (text, ok) => {
  expect(run({ expect: text }).ok).toBe(ok);
});

test('a range fails by its worst holding, unless it is judged on average', () => {
  const keys = { hand: 'AA, KK:0.5', expect: ['folds at most 34%', 'folds at most 33%'] };
  expect(run(keys).checks[0]).toEqual({
    file: 'a.toml',
    line: 3,
    ok: false,
    expected: 'folds at most 34%',
    actual: 'folds 100% with KsKh (fold 100% by weak); 6 of 12 holdings fail',
    probability: 1,
  });
  expect(run({ ...keys, on_average: true }).checks).toMatchObject([
    { ok: true },
    { ok: false, actual: 'folds 33.3% on average' },
  ]);
});

test.each(['call, check, Kd8c3s', 'Call check Kd 8c 3s', 'call, check, K♦8♣, 3♠'])(
  'reads the line %j',
  (line) => {
    const [{ request }] = read({ hand: 'QQ', seats: 2, line, expect: 'never bets' }).resolved.spots;
    expect(formatCards(parseRequest(request).hand.board)).toBe('Kd8c3s');
  },
);

test.each([
  [{ expect: 'calls 90%' }, '3:10: "calls 90%" is unclear'],
  [{ expect: 'calls' }, 'must say how often'],
  [{ expect: 'always calls at most 5%' }, 'must say how often, once'],
  [{ expect: 'calls at least 0%' }, 'can never fail'],
  [{ expect: 'calls at least 150%' }, 'can never hold'],
  [{ expect: 'never fodls' }, 'did you mean "folds"'],
  [{ expect: 'never checks' }, 'there is 100 to call'],
  [{ expect: 'never raises to 3' }, 'here from 200 to 10000'],
  [{ expect: [] }, '"expect" is empty'],
  [{ seats: 2, line: 'call' }, 'there is nothing to call'],
  [{ seats: 2, line: 'call, check' }, 'the line must end at a decision'],
  [{ seats: 2, line: 'call, check, Kd 8c, bet 100' }, 'a flop has three cards'],
  [{ seats: 2, line: 'call, check, Kd' }, 'a flop has three cards'],
  [{ seats: 2, line: 'call, check, Kd8c3s, bet 100' }, 'has no holding that the board leaves'],
  [{ line: 'raise 150' }, '4:8: the line cannot go on with "raise 150"'],
  [{ position: 'BTN' }, 'the seat to act is UTG'],
  [{ stacks: [100, 100], seats: 3 }, '"stacks" lists 2 seats'],
  [{ stacks: [100] }, '"stacks": needs at least 2'],
  [{ straddle: 50 }, '4:12: "straddle": must exceed the big blind'],
])('refuses %j', (keys, message) => {
  expect(read(keys).messages).toEqual([expect.stringContaining(message)]);
});

test('a saved decision is read back as the same table', () => {
  for (const { table, hole } of sampledSpots(60, ['preflop', 'flop', 'turn', 'river'])) {
    const keys = spotTestKeysOf(
      table,
      formatCards(hole),
      table.toCall > 0 ? 'never folds' : 'always checks',
    );
    const { hand } = parseRequest(read(keys).resolved.spots[0].request);
    expect([hand.setup, hand.board, hand.actions]).toEqual([
      table.setup,
      table.board,
      table.actions,
    ]);
  }
});
