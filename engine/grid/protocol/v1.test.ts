import { describe, expect, test } from 'vitest';
import { combosOf, gridOf } from '../../../test-support/grids.ts';
import { readGridFile } from './read-document.ts';
import { toV1, toV2 } from './v1.ts';

const grid = gridOf('random', 'c c AhAdAc r100', { ev_samples: 1 });
const read = (json) => readGridFile(JSON.stringify(json), 'a.json');

test('v2 to v1 to v2 keeps all that v1 can hold', () => {
  const back = toV2(JSON.parse(JSON.stringify(toV1(grid))));
  const asRounded = (actions) =>
    actions.map(({ actionName, probability, ev }) => ({
      actionName,
      probability: expect.closeTo(probability, 2.99),
      ev: expect.closeTo(ev, 1.99),
    }));
  expect(back.hands).toEqual(
    grid.hands.map(({ handName, strategy, reach, ev, actions, combos }) => ({
      ...{ handName, strategy, reach, ev, actions: asRounded(actions) },
      combos: combos.map((combo) => ({ ...combo, actions: asRounded(combo.actions) })),
    })),
  );
  expect(grid).toMatchObject({ ...back, hands: expect.anything() });
  expect(toV1(back)).toEqual(toV1(grid));
});

test('v1 lists only the cells that have combos, in rows of text', () => {
  const v1 = gridOf('random', 'c c AhAdAc r100', { protocol_ver: 'v1' }) as unknown as ReturnType<
    typeof toV1
  >;
  expect(v1.strategy).toHaveLength(168);
  expect(v1.strategy[0].detail[0]).toMatchObject({ combo: 'AsKs', reach: expect.any(Number) });
  expect(v1.strategy[0].detail_agg[0]).toEqual(['fold', '33.3%', null]);
  expect(toV1(grid).strategy[0].detail[0].detail[0]).toEqual(['fold', '33.3%', '-1.00']);
});

describe('a file from elsewhere', () => {
  const [row, action] = [
    ['fold', '10.0%', '-1.00'],
    { actionName: 'fold', probability: 0.1, ev: -1 },
  ];
  const shared = { strategy: [0.1, 0.2], reach: 1, ev: 0.4 };
  const entry = {
    combo: 'AKs',
    ...shared,
    detail: [{ combo: 'AsKs', reach: 1, detail: [row] }],
    detail_agg: [row],
  };
  const cell = {
    handName: 'AKs',
    ...shared,
    actions: [action],
    combos: [{ combo: 'AsKs', reach: 1, actions: [action] }],
  };

  test.each([
    ['v1', { strategy: [entry] }],
    ['v2', { hands: [cell], supportScore: 0.9, stateRender: { other: 'shape' } }],
    ['v2', { hands: [{ ...cell, combos: [{ ...cell.combos[0], combo: 'KsAs' }] }] }],
  ])('%#: may be %s and hold a single cell', (version, json) => {
    const opened = read(json);
    expect([opened.version, opened.grid.hands.length]).toEqual([version, 169]);
    expect(opened.grid.hands[1]).toEqual(cell);
    expect(opened.grid.overallStrategy.slice(0, 3)).toEqual([0.1, 0.2, 0]);
  });

  test('may be our own', () => {
    expect(combosOf(read(grid).grid)).toEqual(combosOf(grid));
    expect(read(grid).board).toEqual(['Ah', 'Ad', 'Ac']);
    expect(read(toV1(grid)).grid).toEqual(toV2(toV1(grid)));
  });

  test.each([
    [{ hand: {} }, 'it has neither "hands" nor "strategy"'],
    [{ hands: [{ ...cell, handName: 'AKx' }] }, 'hands[0].handName: "AKx" is not a cell'],
    [{ hands: [{ ...cell, handName: 'AQs' }] }, 'hands[0]: AsKs does not belong in AQs'],
    [{ hands: [cell, cell] }, 'hands[1]: AKs appears twice'],
    [{ hands: [{ ...cell, strategy: [10] }] }, 'strategy[0]: must be a fraction from 0 to 1'],
    [{ hands: [{ ...cell, combos: [{ combo: 'AsKsQsJs' }] }] }, 'a holding is two cards'],
    [
      { strategy: [{ ...entry, detail_agg: [row.with(1, '0.1')] }] },
      '[0][1]: must be a percentage',
    ],
  ])('%#: is refused with the place of its fault', (json, message) => {
    expect(() => read(json)).toThrow(message);
  });
});
