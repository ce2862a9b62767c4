import { describe, expect, test } from 'vitest';
import { spot } from '../../../test-support/spots.ts';
import { defaultsOf } from '../../strategy/parameters.ts';
import { cashCircumstances } from './circumstances.ts';
import { PARAMETERS, type Values } from './parameters.ts';
import { weightedCallThreshold, weightedRaiseThreshold } from './scoring.ts';
import { exactPotential, SeatSpot } from './seat.ts';
import { TableReading } from './table-reading.ts';
import * as thresholds from './thresholds.ts';

type Measure<Answer> = (spot: Gen3Spot, values: Values) => Answer;

/** After the button has raised and the big blind has called, for a pot of 550. */
function at<Answer>(
  measure: Measure<Answer>,
  hole: string,
  line: string,
  settings = {},
  m?: number,
) {
  const values = { ...defaultsOf(PARAMETERS), ...settings };
  const context = spot(hole, `f f f r250 f c ${line}`);
  const { stage, effectiveM } = cashCircumstances(context.table);
  const reading = new TableReading(context.table, { stage, effectiveM: m ?? effectiveM }, values);
  return measure(
    new SeatSpot(reading, context.hole, () => exactPotential(reading, context)),
    values,
  );
}

test('in an ordinary spot the bases are the thresholds', () => {
  expect(at(thresholds.betThreshold, 'AcKd', 'Kh7s2c')).toBeCloseTo(0.6);
  expect(at(thresholds.checkRaiseThreshold, 'AcKd', 'Kh7s2c')).toBeCloseTo(0.95);
  expect(at(thresholds.ropeADopeThreshold, 'AcKd', 'Kh7s2c r350')).toBeCloseTo(0.96);
  const neutral = { model_modifier_min: 1 };
  expect(at(thresholds.callThreshold, 'AcKd', 'Kh7s2c r350', neutral)).toBeCloseTo(0.75);
  expect(at(thresholds.raiseThreshold, 'AcKd', 'Kh7s2c r350', neutral)).toBeCloseTo(0.93);
});

test.each([
  'betThreshold',
  'raiseThreshold',
  'callThreshold',
  'checkRaiseThreshold',
  'ropeADopeThreshold',
] as const)('%s falls with a small effective M', (name) => {
  const [short, deep] = [2, 40].map((m) => at(thresholds[name], 'AcKd', 'Kh7s2c r350', {}, m));
  expect(short).toBeLessThan(deep);
});

test.each([
  ['a larger bet', 'Kh7s2c r350', 'Kh7s2c r800'],
  ['a lead than a continuation bet', 'Kh7s2c c r350', 'Kh7s2c r350'],
  ['a third barrel than a second', 'Kh7s2c r350 c 3d r795', 'Kh7s2c r350 c 3d r795 c 9s r1807'],
  ['a bet on a scare card', 'Kh7h2c c c 3d r350', 'Kh7h2c c c Qh r350'],
])('it takes more to call %s', (_, easier, harder) => {
  expect(at(thresholds.callThreshold, 'AcKd', harder)).toBeGreaterThan(
    at(thresholds.callThreshold, 'AcKd', easier) + 0.005,
  );
});

test('a dangerous board brings more bets and fewer traps', () => {
  const change = (measure: Measure<number>, line: string) =>
    at(measure, '9c8d', line) - at(measure, '9c8d', line, { dangerous_boards: false });
  expect(change(thresholds.betThreshold, 'Th9h8h')).toBeLessThan(0);
  expect(change(thresholds.checkRaiseChance, 'Th9h8h')).toBeLessThan(0);
  expect(change(thresholds.ropeADopeChance, 'Th9h8h r300')).toBeLessThan(0);
  expect(change(thresholds.betThreshold, '9h9s2c')).toBe(0);
});

test('the bluff threshold is the factor times what a fold gains over break-even', () => {
  const threshold = at(thresholds.bluffThreshold, '5c4d', 'Kh7s2c', { bet_flop_size: 0.5 });
  expect(threshold).toBeCloseTo(2 * (0.508 - 1 / 3));
});

describe('weighted scoring', () => {
  const NO_WEIGHTS = { call_w_draw: 0, call_w_pot_odds: 0, call_w_commitment: 0 };
  const lowering = (hole: string, settings: object) =>
    at(thresholds.callThreshold, hole, 'Kh7h2c r350') -
    at(weightedCallThreshold, hole, 'Kh7h2c r350', { ...NO_WEIGHTS, ...settings });

  test('a draw lowers the thresholds far more than a hand without one', () => {
    expect(lowering('Ah5h', { call_w_draw: 0.2 })).toBeCloseTo(0.2);
    expect(lowering('9c4d', { call_w_draw: 0.2 })).toBeLessThan(0.03);
    const toRaise = (hole: string) => at(weightedRaiseThreshold, hole, 'Kh7h2c r350');
    expect(toRaise('Ah5h')).toBeLessThan(toRaise('9c4d') - 0.03);
  });

  test('favourable odds count up to the clamp, and unfavourable ones not at all', () => {
    expect(lowering('7c7d', { call_w_pot_odds: 1 })).toBeCloseTo(0.3);
    expect(lowering('9c4d', { call_w_pot_odds: 1 })).toBe(0);
  });

  test('commitment is the share of the stack already put in', () => {
    expect(lowering('9c4d', { call_w_commitment: 1 })).toBeCloseTo(250 / 10_000);
  });

  test('the call threshold never falls below half the pot odds', () => {
    const threshold = at(weightedCallThreshold, 'Ah5h', 'Kh7h2c r350', { call_w_draw: 5 });
    expect(threshold).toBeCloseTo(0.14);
  });
});

test('the river needs no equity until a rule asks for it', () => {
  const figuresAfter = (measure: Measure<unknown>) =>
    at(
      (spot, values) => (measure(spot, values), spot.figures),
      'AcKd',
      'Kh7s2c c c 3d c c 9s r350',
    );
  expect(figuresAfter(weightedRaiseThreshold)).not.toHaveProperty('range_equity');
  expect(figuresAfter(weightedCallThreshold)).toHaveProperty('range_equity');
});
