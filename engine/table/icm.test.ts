import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../math/sum.ts';
import { bubbleFactor, icmEquities } from './icm.ts';

/** Walks every finishing order. */
function bruteForce(stacks, payouts) {
  const equities = stacks.map(() => 0);
  const extend = (order, chance) => {
    const left = [...stacks.keys()].filter((player) => !order.includes(player));
    if (left.length === 0) {
      order.forEach((player, place) => (equities[player] += chance * (payouts[place] ?? 0)));
    }
    const chips = sum(left.map((player) => stacks[player]));
    for (const next of left) {
      extend([...order, next], chance * (chips === 0 ? 1 / left.length : stacks[next] / chips));
    }
  };
  extend([], 1);
  return equities;
}

test('the textbook three-player case', () => {
  const equities = icmEquities([5000, 3000, 2000], [50, 30, 20]);
  expect(equities.map((equity) => equity.toFixed(3))).toEqual(['38.393', '32.750', '28.857']);
});

test('equals the sum over every finishing order, empty stacks included', () => {
  const stacks = fc.array(fc.oneof(fc.nat(2), fc.nat(1e6)), { minLength: 2, maxLength: 7 });
  const payouts = fc.array(fc.nat(100), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(stacks, payouts, (chips, prizes) => {
      const expected = bruteForce(chips, prizes).map((equity) => expect.closeTo(equity, 8));
      expect(icmEquities(chips, prizes)).toEqual(expected);
    }),
  );
});

test('ten players share all of ten prizes, in the order of their stacks', () => {
  const descending = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
  const equities = icmEquities(descending, descending);
  expect(sum(equities)).toBeCloseTo(55, 10);
  expect(equities).toEqual(equities.toSorted((one, other) => other - one));
});

test('the bubble factor is 1 for a single prize, and grows as prizes flatten', () => {
  const stacks = [1000, 1000, 1000];
  expect(bubbleFactor(stacks, [100], 0, 1)).toBeCloseTo(1, 12);
  // A third of the pool is at risk, to reach a half.
  expect(bubbleFactor(stacks, [50, 50], 0, 1)).toBeCloseTo(2, 12);
  expect(bubbleFactor([1, 1], [50, 50], 0, 1)).toBe(Infinity);
});
