import { expect, test } from 'vitest';
import { GRID_TASKS } from '../../../src/host/tasks/grid-tasks.ts';
import { requestFor, seatBot } from '../../../test-support/grids.ts';
import { formatCards, rankOf } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { always } from '../../strategy/policy.ts';
import { CALL, raiseTo } from '../../table/action.ts';
import { flopReportOf, onFlop } from './flop-report.ts';
import { distinctFlops, sampledFlops } from './flops.ts';
import { TEXTURES } from './textures.ts';

const weightOf = (flops) => sum(flops.map(({ weight }) => weight));

test('1,755 flops stand for all 22,100', () => {
  const flops = distinctFlops();
  expect([flops.length, weightOf(flops)]).toEqual([1755, 22_100]);
  const weights = TEXTURES.slice(0, 4).map(({ has }) =>
    weightOf(flops.filter(({ cards }) => has(cards))),
  );
  expect(weights).toEqual([8788, 12_168, 1144, 3796]);
});

test("a sample's intervals cover the figure for all flops", () => {
  const rowsOf = (flops) =>
    flops.map(({ cards, weight }) => {
      const small = rankOf(cards[1]) / 12;
      const actions = { fold: 0, call: 1 - small, small, medium: 0, large: 0, allIn: 0 };
      return { flop: formatCards(cards), weight, combos: 100 + rankOf(cards[2]), actions };
    });
  const whole = flopReportOf('', rowsOf(distinctFlops()), false).textures;
  const covered = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) =>
    flopReportOf('', rowsOf(sampledFlops(150, seed)), true).textures.map(
      ({ actionsCi95: { small } }, at) => {
        return small[0] <= whole[at].actions.small && whole[at].actions.small <= small[1];
      },
    ),
  );
  expect(sum(covered.map(Number)) / covered.length).toBeGreaterThan(0.92);
  expect(whole[0].actionsCi95).toBeUndefined();
});

test('a row has what the range that gets there does on that flop', () => {
  // It bets the pot with an ace, but checks on a flop that has one.
  const { bot, context } = seatBot(({ table, hole }) =>
    table.street === 'flop' && rankOf(hole[0]) === 12 && rankOf(table.board[0]) < 12
      ? always(raiseTo(table.pot), 'bet')
      : always(CALL, 'call'),
  );
  const flops = [distinctFlops().at(0), distinctFlops().at(-1)];
  const rows = GRID_TASKS.flopRows({ bot, request: requestFor('c c Kh9h4c'), flops }, context);
  expect(rows).toMatchObject([
    { flop: 'AsAhAd', weight: 4, combos: 1176, actions: { call: 1 } },
    { flop: '2s2h2d', actions: { medium: expect.closeTo(186 / 1176, 12) } },
  ]);
});

test.each(['', 'c c Kh9h4c c c', 'c c Kh9h4c c c 2s', 'r10000 c'])(
  'the line "%s" is refused',
  (line) => {
    expect(() => onFlop(requestFor(line), distinctFlops()[0])).toThrow('a decision on the flop');
  },
);
