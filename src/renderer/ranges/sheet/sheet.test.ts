import { describe, expect, test } from 'vitest';
import { parseCards, parseHolding } from '../../../../engine/cards/card.ts';
import { drawsOf } from '../../../../engine/cards/draws.ts';
import { handLabelOf } from '../../../../engine/cards/hand-label.ts';
import { readGridFile } from '../../../../engine/grid/protocol/read-document.ts';
import { parseRequest } from '../../../../engine/grid/protocol/request.ts';
import { CLASS_NAMES, comboOf } from '../../../../engine/ranges/combos.ts';
import { always, mix } from '../../../../engine/strategy/policy.ts';
import { CALL, FOLD, raiseTo } from '../../../../engine/table/action.ts';
import { FIRST_WALK, requestOf } from '../line/walk.ts';
import { formatError, formatPercent } from './figures.ts';
import { fileSheetOf } from './file-sheet.ts';
import { describeHand, filtered, sectionsOf } from './groups.ts';
import { differencePicture, evPicture, strategyPicture } from './pictures.ts';
import { rangeTextOf } from './range-text.ts';
import { meanMix, sheetOf } from './sheet.ts';

const { hand } = parseRequest(requestOf(FIRST_WALK));
const reading = (cards, reach, policy) => ({
  combo: comboOf(...parseHolding(cards)),
  reach,
  policy,
});
const [raise, call, fold] = [raiseTo(250), CALL, FOLD].map((one) => always(one, one.kind));
const readings = [
  reading('AsKs', 1, mix(0.75, raise, call)),
  reading('AhKh', 0.5, call),
  reading('7h2c', 0.5, fold),
];
const cellOf = (picture, name) => picture.cells[CLASS_NAMES.indexOf(name)];

describe('a bot’s sheet', () => {
  const others = [reading('AsKs', 1, mix(0.25, raise, fold)), reading('AhKh', 1, call)];
  const sheet = sheetOf(hand, { readings, others });
  const subject = { sheet, rows: sheet.rows };

  test('counts each combo by its reach', () => {
    expect(sheet.actions.map(({ label }) => label)).toEqual([
      'Fold',
      'Call',
      'Raise 2.5',
      'All-in',
    ]);
    expect(meanMix(sheet, sheet.rows)).toEqual([0.25, 0.375, 0.375, 0]);
    expect(cellOf(strategyPicture(subject), 'AKs')).toMatchObject({
      height: 1.5 / 4,
      bands: [{ share: 0.5 }, { share: 0.5 }],
      isMarked: true,
    });
    expect(rangeTextOf(sheet.rows, 1)).toBe('AsKs:0.25, AhKh:0.5');
  });

  test('gives the share that moves to each action', () => {
    expect(sheet.rows.flatMap(({ flip }) => (flip ? [flip.gains] : []))).toEqual([
      [0, 0.25, 0.5, 0],
    ]);
    const picture = differencePicture(subject, 'another');
    // Three quarters of AsKs play otherwise, and half of AhKh no longer gets here.
    expect(cellOf(picture, 'AKs').figure).toBe('63%');
    expect(cellOf(picture, '72o')).toMatchObject({ height: 0, bands: [] });
  });

  test('widens a filter within a section, and narrows it across sections', () => {
    const count = (...chosen) => filtered(sheet.rows, sectionsOf(sheet), chosen).length;
    expect(count('Ever plays: Fold', 'Ever plays: Raise 2.5')).toBe(2);
    expect(count('Ever plays: Fold', 'Ever plays: Raise 2.5', 'Starting hand: Suited')).toBe(1);
    expect(count('Made hand: Flush')).toBe(3);
  });
});

describe('a file’s sheet', () => {
  const open = (json) => fileSheetOf(readGridFile(JSON.stringify(json), 'grid.json'));

  test('orders its actions, and invents no error for an EV', () => {
    const detail = [
      ['raise10.0', '50.0%', '4.00'],
      ['raise7.5', '25.0%', '2.00'],
      ['fold', '25.0%', '-1.00'],
    ];
    const sheet = open({ strategy: [{ combo: 'AKs', detail: [{ combo: 'KsAs', detail }] }] });
    expect(sheet.actions.map(({ label }) => label)).toEqual(['Fold', 'Raise 7.5', 'Raise 10.0']);
    const picture = evPicture({ sheet, rows: sheet.rows }, undefined, '');
    expect(cellOf(picture, 'AKs').description).toBe('+2.25 BB; 1 combo');
  });

  test('spreads a bare strategy vector over the combos that the board leaves', () => {
    const hands = [{ handName: 'AA', strategy: [0.25, 0.75] }];
    const sheet = open({ hands, tableState: { board: ['Ah', '7d', '2c'] } });
    expect(sheet.rows).toMatchObject(Array(3).fill({ mix: [0.25, 0.75], madeHand: 'set' }));
  });
});

test('rounding never makes a figure look certain or exact', () => {
  const shares = [0, 0.0001, 0.5, 0.9999, 1];
  expect(shares.map((share) => formatPercent(share)).join(' ')).toBe('0% <0.1% 50% >99.9% 100%');
  expect([formatError(0, 2), formatError(0.0001, 2)]).toEqual(['', '±0.01']);
});

test('a comparison tells a new size from a new action, and shows what left the range', () => {
  const sheet = sheetOf(hand, {
    readings: [reading('AsAh', 1, raise), reading('KsKh', 1, call), reading('QsQh', 0, call)],
    others: ['AsAh', 'KsKh', 'QsQh'].map((cards) =>
      reading(cards, 1, always(raiseTo(300), 'raise')),
    ),
  });
  const picture = differencePicture({ sheet, rows: sheet.rows }, 'it');
  expect(['AA', 'KK', 'QQ'].map((name) => cellOf(picture, name).description)).toEqual(
    ['Other size', 'Call', 'Left the range earlier'].map((what) =>
      expect.stringContaining(`to 100% ${what}`),
    ),
  );
  expect(sheet.rows.map(({ flip }) => flip.isSizeOnly).filter(Boolean)).toHaveLength(1);
});

test('a draw is named beside the made hand', () => {
  const [hole, board] = [parseHolding('AhQh'), parseCards('Kh9h4c')];
  expect(describeHand({ madeHand: handLabelOf(hole, board), draws: drawsOf(hole, board) })).toBe(
    'High card, flush draw',
  );
});
