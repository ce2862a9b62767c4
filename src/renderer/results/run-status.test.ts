import { expect, test } from 'vitest';
import { CASH_UNITS } from '../../../engine/reports/units.ts';
import { describeLength } from './run-status.ts';

test('a run that is checking its result has its own hands played', () => {
  const run = {
    units: CASH_UNITS,
    length: { hands: 12_000, plannedHands: 12_000 },
    hands: 1152,
    plannedHands: 12_000,
  };
  expect(describeLength({ ...run, isFollowUp: true })).toBe(
    '12,000 hands, and 1,152 of 12,000 to check the result',
  );
});
