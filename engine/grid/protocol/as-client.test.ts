import { expect, it } from 'vitest';
import { playLine } from '../../../test-support/spots.ts';
import { parseHolding } from '../../cards/card.ts';
import { comboOf } from '../../ranges/combos.ts';
import { aggressionOf } from '../../table/action.ts';
import { lineOf } from '../../table/hand-record.ts';
import { policiesInGrid } from './as-client.ts';

const line = lineOf(playLine('r250', { seats: 2 }));
const read = (response: unknown, ...holdings: string[]) =>
  // Python writes NaN without quotes.
  policiesInGrid(JSON.stringify(response).replaceAll('"NaN"', 'NaN'), {
    line,
    combos: holdings.map((text) => comboOf(...parseHolding(text))),
  }).map((policy) => policy.map(({ action, probability }) => [aggressionOf(action), probability]));

const sure = (actionName: string) => [{ actionName, probability: 1 }];
const aces = (actions, combos = []) => ({ hands: [{ handName: 'AA', actions, combos }] });

it('a combo plays as it is listed, or else as its cell does', () => {
  const response = aces(sure('raise7.5'), [{ combo: 'AhAs', actions: sure('All-in') }]);
  expect(read(response, 'AsAh', 'AdAc')).toEqual([[[10_000, 1]], [[750, 1]]]);
});

it("v1's rounded percentages are scaled to sum to 1", () => {
  const detail_agg = ['fold', 'call', 'raise6'].map((name) => [name, '33.3%', null]);
  const third = expect.closeTo(1 / 3, 12);
  expect(read({ strategy: [{ combo: 'AA', detail_agg }] }, 'AsAh')).toEqual([
    [-1, 0, 600].map((action) => [action, third]),
  ]);
});

it('nothing but the probabilities that are played need be sound', () => {
  const actions = [{ actionName: 'call', probability: 1, ev: 'NaN' }];
  const cell = { handName: 'AA', reach: 'NaN', strategy: ['NaN'], ev: 'NaN' };
  const mean = [{ actionName: 'call', probability: 'NaN' }];
  const v2 = {
    hands: [{ ...cell, actions: mean, combos: [{ combo: 'AsAh', reach: null, actions }] }],
    stateRender: 'ev: NaN',
  };
  const v1 = { strategy: [{ ...cell, combo: 'AA', detail_agg: [['call', '100.0%', 'nan']] }] };
  expect([read(v2, 'AsAh'), read(v1, 'AsAh')]).toEqual([[[[0, 1]]], [[[0, 1]]]]);
});

it.each([
  [aces(sure('raise')), 'gave the action "raise"'],
  [aces([{ actionName: 'call', probability: 0.5 }]), 'sum to 0.5'],
  [aces([{ actionName: 'call', probability: null }]), 'gave null as the probability'],
  [aces([{ actionName: 'call', probability: 'NaN' }]), 'gave "NaN" as the probability'],
  [{ strategy: [{ combo: 'AA', detail_agg: [['call', 'nan%']] }] }, 'gave "nan%" as the'],
  [aces([{ probability: 1 }]), 'hands[0].actions[0].actionName'],
  [{ hands: [] }, 'gave no actions for this holding'],
  [{ error: 'busy' }, '{"error":"busy"}, which is not a strategy_grid response'],
])('a faulty response is refused: %j', (response, cause) => {
  expect(() => read(response, 'AsAh')).toThrow(cause);
});
