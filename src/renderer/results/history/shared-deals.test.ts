import { expect, test } from 'vitest';
import { dealSharingOf } from './shared-deals.ts';

const runOf = ({ seed = 1, seats = 3, deals = 2000, signature = 'a' } = {}) => ({
  game: { seed, stacks: Array(seats).fill(10_000) },
  isAtOneTable: true,
  results: { deals, signature },
});

test.each([
  [{ seed: 2 }, 'Different deals', 'luck'],
  [{ seats: 6 }, 'Different tables', 'neither the same nor independent'],
  [{ deals: 0 }, 'No shared deals yet', 'once both play'],
  [{}, 'Same cards in all 2,000 deals', 'adds no evidence'],
  [{ deals: 5000, signature: 'b' }, 'Same cards in the first 2,000 deals', 'not independent'],
])('a second run with %o: %s', (difference, heading, phrase) => {
  expect(dealSharingOf(runOf(), runOf(difference))).toEqual({
    heading,
    text: expect.stringContaining(phrase),
  });
});
