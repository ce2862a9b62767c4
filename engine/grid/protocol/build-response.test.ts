import { describe, expect, test } from 'vitest';
import { comboIn, combosOf, gridOf } from '../../../test-support/grids.ts';
import { rankOf } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { always, mix } from '../../strategy/policy.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';

const isPair = ({ hole }) => rankOf(hole[0]) === rankOf(hole[1]);

/** Opens pairs to 300, and the rest to 200 a quarter of the time. Later it calls 4 times in 5. */
const opener = (context) => {
  if (context.table.actions.length > 0) return mix(0.8, always(CALL, 'call'), always(FOLD, 'fold'));
  if (isPair(context)) return always(raiseTo(300), 'pair');
  return mix(0.25, always(raiseTo(200), 'steal'), always(FOLD, 'fold'));
};

describe.each(['cash_gen1', 'cash_gen2_v4', 'cash_gen3', 'random'])('%s', (bot) => {
  test.each([
    ['', 1326],
    ['r250 c Ah7d2c c', 1176],
    ['r250 c Ah7d2c c c 9s r300', 1128],
    ['c c Ah7d2c c c 9s c c 9d r200 r700', 1081],
  ])('after "%s" has %i combos, whose probabilities sum to 1', (line, count) => {
    const grid = gridOf(bot, line);
    expect([grid.hands.length, combosOf(grid).length, grid.numCombos]).toEqual([169, count, 1326]);
    const live = grid.hands.filter((hand) => hand.combos.length > 0);
    for (const strategy of [grid.overallStrategy, ...live.map((cell) => cell.strategy)]) {
      expect(strategy).toHaveLength(11);
      expect(sum(strategy)).toBeCloseTo(1, 12);
    }
    for (const { actions } of [...live, ...combosOf(grid)]) {
      expect(sum(actions.map(({ probability }) => probability))).toBeCloseTo(1, 12);
      expect(actions.map(({ ev }) => ev)).toEqual(grid.actionLabels.map(() => null));
    }
  });
});

test('a cell that the board blocks is there, with no combos', () => {
  const [aces, aceKing] = gridOf('always_call', 'c c AhAdAc').hands;
  expect(aces).toMatchObject({ handName: 'AA', combos: [], actions: [], reach: 0, ev: null });
  expect(aceKing.combos.map(({ combo }) => combo)).toEqual(['AsKs']);
});

test.each([
  ['f', { gameFinished: true, pendingDeal: '' }],
  ['r10000 c', { gameFinished: false, pendingDeal: 'flop' }],
  ['r10000 c Ah7d2c', { gameFinished: false, pendingDeal: 'turn' }],
  ['r10000 c Ah7d2c 3s 4s', { gameFinished: true, pendingDeal: '' }],
  ['c c Ah7d2c c c 3s c c', { gameFinished: undefined, pendingDeal: 'river' }],
])('after "%s" nobody acts, and the flags are %j', (line, flags) => {
  const { gameFinished, pendingDeal, ...grid } = gridOf('cash_gen1', line, { ev_samples: 10 });
  expect({ gameFinished, pendingDeal }).toEqual(flags);
  expect(grid).toMatchObject({ currentPlayer: -1, hands: [], actionLabels: [] });
});

test('the table, the history and the labels describe the spot', () => {
  const grid = gridOf('always_raise', 'r250 c Ah7d2c r225');
  expect(grid.tableState).toMatchObject({
    street: 'flop',
    pot: 725,
    chipsPerBb: 100,
    board: ['Ah', '7d', '2c'],
    actingPlayer: 1,
    actingContext: { streetStartPotBb: 5, potBeforeBb: 7.25, callFacingBb: 2.25, streetSpentBb: 0 },
  });
  expect(grid.tableState.players[0]).toEqual({
    position: 'BB',
    stack: 9525,
    startStack: 10_000,
    committed: 475,
    folded: false,
    allIn: false,
  });
  expect(grid.actionLabels.map(Object.values)).toEqual([
    [0, 0, 'fold', -1, null, 0, 0, 0],
    [1, 1, 'call 2.25 BB', 0, 225, 2.25, 0, 0],
    [2, 2, 'raise 11.75 BB', 1175, 1175, 11.75, 9.5, expect.closeTo(1, 12)],
    [3, 10, 'allin 97.5 BB', 9750, 9750, 97.5, 95.25, 0],
  ]);
  const names = grid.hands[0].actions.map(({ actionName }) => actionName);
  expect(names).toEqual(['fold', 'call', 'raise11.75', 'allin']);
  expect(grid.actionHistory.slice(1, 3)).toMatchObject([
    {
      isDeal: false,
      playerSeat: 0,
      position: 'BB',
      label: 'call 1.5 BB',
      potBeforeBb: 3.5,
      potAfterBb: 5,
      callFacingBb: 1.5,
      streetSpentBb: 2.5,
      totalSpentBb: 2.5,
    },
    { isDeal: true, playerSeat: -1, position: '', label: 'flop Ah7d2c', potAfterBb: 5 },
  ]);
});

describe('reach', () => {
  const reaches = (line) => {
    const grid = gridOf(opener, line);
    return [comboIn(grid, 'KsKh').reach, comboIn(grid, 'KsQs').reach, grid.obsDebug.notes.length];
  };

  test("is the product of the actor's own probabilities", () => {
    expect(reaches('r200')).toEqual([1, 1, 0]);
    expect(reaches('r200 r600 c Ah7d2c c')).toEqual([0, 0.2, 0]);
  });

  test('takes a size that the bot does not use as the nearest that it does, and says so', () => {
    expect(reaches('r240 r600')).toEqual([0, 0.25, 1]);
    expect(reaches('r260 r600')).toEqual([1, 0, 1]);
  });

  test('is nothing after an action that the bot never takes', () => {
    expect(reaches('c r600')).toEqual([0, 0, 0]);
  });
});

test.each(['grid_weight_type', 'gridWeightType'])('%s weights by reach, not by cell', (field) => {
  const bot = (context) =>
    context.table.raises === 0
      ? mix(isPair(context) ? 1 : 0.25, always(raiseTo(200), 'open'), always(FOLD, 'fold'))
      : always(isPair(context) ? CALL : FOLD, 'answer');
  const [uniform, weighted] = [{}, { [field]: 'reach' }].map((fields) =>
    gridOf(bot, 'r200 r600', fields),
  );
  expect([uniform.gridWeightType, weighted.gridWeightType]).toEqual(['uniform', 'reach']);
  expect(uniform.overallStrategy[1]).toBeCloseTo(13 / 169, 12);
  expect(weighted.overallStrategy[1]).toBeCloseTo(78 / (78 + 1248 / 4), 12);
  expect(uniform.overallReach).toBeCloseTo((78 + 1248 / 4) / 1326, 12);
});

test('more than eight sizes merge into the nearest, and the response says so', () => {
  const grid = gridOf(({ hole }) => always(raiseTo(200 + 100 * rankOf(hole[0])), 'by_rank'), '');
  const sizes = grid.obsDebug.actionSizes.slice(2, 10);
  expect(new Set(sizes).size).toBe(8);
  expect(sizes).toEqual(sizes.toSorted((one, other) => one - other));
  expect(grid.obsDebug.mergedSizes).toHaveLength(5);
  for (const { from, into } of grid.obsDebug.mergedSizes) {
    expect(Math.abs(from - into)).toBe(Math.min(...sizes.map((size) => Math.abs(from - size))));
  }
  expect(grid.obsDebug.notes).toEqual([expect.stringContaining('more than eight')]);
  expect(sum(grid.overallStrategy)).toBeCloseTo(1, 12);
});
