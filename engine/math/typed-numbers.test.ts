import { expect, test } from 'vitest';
import { parseTypedNumber, parseTypedNumbers } from './typed-numbers.ts';

test.each(['10000', ' 10_000 ', '10,000', '10 000', '10\u202F000', "10'000", '1e4', '+10000.0'])(
  '%j is ten thousand',
  (text) => expect(parseTypedNumber(text, 'whole')).toBe(10_000),
);

test.each([
  ['0,5', 'decimal', 0.5],
  ['0,125', 'decimal', 0.125],
  ['−2,75', 'decimal', -2.75],
  ['1.500', 'decimal', 1.5],
  ['1,234.5', 'decimal', 1234.5],
  ['1.234,5', 'decimal', 1234.5],
  ['1,500', 'amount', 1500],
  ['33.333', 'amount', 33.333],
  ['1.000.000', 'whole', 1e6],
])('%s as a %s is %d', (text, kind, value) => {
  expect(parseTypedNumber(text, kind)).toBe(value);
});

test.each([
  ['10.000', 'whole', 'could be 10000 or 10'],
  ['1.500', 'amount', 'could be 1500 or 1.5'],
  ['1,500', 'decimal', 'could be 1500 or 1.5'],
  ['2,5', 'whole', 'not a whole number'],
  ['9007199254740993', 'whole', 'too large'],
  ...['', '0x10', 'Infinity', '1,00,0', '1 2', '1,000,5'].map((text) => [text, 'amount', 'not a']),
])('%j as a %s is refused', (text, kind, cause) => {
  expect(() => parseTypedNumber(text, kind)).toThrow(cause);
});

test.each([
  ['', []],
  ['450,270,140,80', [450, 270, 140, 80]],
  ['5000,3000, 2000 ,0,', [5000, 3000, 2000, 0]],
  ['100 200\t300', [100, 200, 300]],
  ['140,000, 96,500, 750', [140_000, 96_500, 750]],
  ['140 000, 96 500', [140_000, 96_500]],
  ['96,500; 41,250', [96_500, 41_250]],
  ['0,5;0,25', [0.5, 0.25]],
])('the list %j is %j', (text, values) => {
  expect(parseTypedNumbers(text, 'amount')).toEqual(values);
});

test.each([
  ['96,500, 41,250', 'could be 2 numbers or 4'],
  ['0,5, 0,25', 'could be 2 numbers or 4'],
  ['140,000,96,500', 'unclear where each number ends'],
  ['140 000 96 500', 'unclear where each number ends'],
  ['140.000, 950', 'item 1: "140.000" could be'],
  ['1,,2', 'item 2: "" is not a number'],
])('the list %j is refused', (text, cause) => {
  expect(() => parseTypedNumbers(text, 'amount')).toThrow(cause);
});
