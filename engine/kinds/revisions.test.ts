import { expect, it } from 'vitest';
import { toySweep } from '../../test-support/experiments.ts';
import { partsChangedSince, revisionsOf } from './revisions.ts';

const stored = revisionsOf(toySweep('bluff', [0, 1]), {});

it.each([
  [{}, []],
  [{ tournament: 2, exploit: 2, 'strategy.other': 3 }, []],
  [{ 'strategy.toy': 2 }, ['strategy.toy']],
  [{ cash: 2, sweep: 2 }, ['cash', 'sweep']],
])('after the corrections %o, a stored sweep plays otherwise in %j', (corrected, parts) => {
  expect(partsChangedSince(stored, corrected)).toEqual(parts);
});
