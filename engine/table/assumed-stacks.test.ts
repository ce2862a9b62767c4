import { expect, it } from 'vitest';
import { playLine } from '../../test-support/spots.ts';
import { hasUnknownStacks, withAssumedStacks } from './assumed-stacks.ts';
import { handAfter } from './hand-record.ts';

const line = playLine('r300 r3000 c', { stacks: [Infinity, 5000] });

it('fills in only the stacks that are unknown', () => {
  expect(hasUnknownStacks(line)).toBe(true);
  expect(withAssumedStacks(line).setup.stacks).toEqual([10_000, 5000]);
});

it('leaves a seat enough for all that it did', () => {
  const shallow = withAssumedStacks(line, 10);
  expect(shallow.setup.stacks).toEqual([3100, 5000]);
  expect(handAfter(shallow).actions).toEqual(line.actions);
});
