import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../problems/diagnostic.ts';
import { formatRange, parseRange } from './notation.ts';

const PIECES = [
  ...'AA kk AKs t9O 72 A5s-A2s 22+ AhKd 10h A♥ 15% :0.5 :50% [50] [/50] 1e-9 1e999 random'.split(
    ' ',
  ),
  ...'AKT92xso+-,,,:;%[]{}@/.0 \n\t\u00A0',
];

test('any text is a range that reads back the same, or an InputError', () => {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...PIECES), weight: 20 },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  let accepted = 0;
  const property = fc.property(fc.string({ unit: piece, maxLength: 6 }), (text) => {
    let range;
    try {
      range = parseRange(text);
    } catch (error) {
      return void expect(error).toBeInstanceOf(InputError);
    }
    if (range.total() === 0) return;
    accepted++;
    expect(range.weights.every((weight) => weight >= 0 && weight <= 1)).toBe(true);
    expect(parseRange(formatRange(range)).total()).toBe(range.total());
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(accepted).toBeGreaterThan(100);
});

// So long that a pattern which went back over it for each character would outlast the test.
test.each(['A', ' ', '[', '1', ':', '@', '{', ']', '-', '0,'])(
  'a flood of %j ends in a refusal',
  (piece) => {
    expect(() => parseRange(`${piece.repeat(500_000)}?`)).toThrow(InputError);
  },
);
