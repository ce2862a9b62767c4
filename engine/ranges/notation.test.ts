import { expect, test } from 'vitest';
import { parseHolding } from '../cards/card.ts';
import { RandomStream } from '../math/random.ts';
import { InputError } from '../problems/diagnostic.ts';
import { classOf } from './combos.ts';
import { HandRange } from './hand-range.ts';
import { formatRange, parseRange, readRange } from './notation.ts';

test.each([
  ['', 0],
  [' ,\n', 0],
  ['22', 6],
  ['AKs', 4],
  ['AKo', 12],
  ['KA', 16],
  ['AJo+', 36],
  ['QQ+', 18],
  ['T9s+', 4],
  ['AhKh', 1],
  ['AKo:0.5', 6],
  ['random', 1326],
  ['100%', 1326],
  ['0%', 0],
  ['random, AA:0', 1320],
  ['AA,AA,AsAh', 6],
])('"%s" has %d combos', (text, combos) => {
  expect(parseRange(text).total()).toBe(combos);
});

test.each([
  ['99-JJ', 'JJ-99'],
  ['A2s - A5s', 'A5s-A2s'],
  ['A5s–A2s', 'A5s-A2s'],
  ['T9s-76s', 'T9s, 98s, 87s, 76s'],
  ['KT+', 'KTs+, KTo+'],
  ['qq+ aks\r\nAQO;\tkhQH,', 'QQ+, AKs, KhQh, AQo'],
  ['A10s, 1010, 10h9h, K♥Q♥', 'TT, ATs, KhQh, Th9h'],
  [' ah kd ', 'AhKd'],
  ['10h 9h : 50%, K♥\uFE0F Q♥\uFE0F', 'KhQh, Th9h:0.5'],
  ['AKo : 50 %', 'AKo:0.5'],
  ['AA:1,99:.25,KK:0, 75s', 'AA, 99:0.25, 75s'],
  ['AA:1,22', 'AA, 22'],
  ['AA,[25.0]KK,QQ[/25.0],JJ', 'AA, KK-QQ:0.25, JJ'],
  ['2%', 'JJ+'],
  ['RANDOM:0.5', 'random:0.5'],
  ['QdQc+', 'AdAc, KdKc, QdQc'],
  ['KdKc-JcJd', 'KdKc, QdQc, JdJc'],
  ['QdAh+', 'AhKd, AhQd'],
  ['Th9h-8h7h', 'Th9h, 9h8h, 8h7h'],
  ['T9-87s', 'T9s, 98s, 87s'],
  ['A5o-A3', 'A5o-A3o'],
  ['QQ@50,88, ah kd @ 25%', 'QQ:0.5, 88, AhKd:0.25'],
  ['{100.000000:88,50.000000:QQ,75:AKs}', 'QQ:0.5, 88, AKs:0.75'],
  ['{ QQ:0.5, 88 }', 'QQ:0.5, 88'],
  ['75:1e-1', '75s:0.1, 75o:0.1'],
  ['22, 2%', 'JJ+, 22'],
  ['AA:0.5,2%', 'JJ+'],
])('%j reads as %s', (text, canonical) => {
  expect(formatRange(parseRange(text))).toBe(canonical);
});

test.each([
  ['QQ+,AKo:0,75', '"AKo:0,75": it could be one item or two: write AKo:0.75 or "AKo:0, 75"'],
  ['22,5%', 'write 22.5% or "22, 5%"'],
  ['AA,33,3%:0.5', 'write 33.3%'],
  ['AKo:1,5%', 'AKo:1.5%'],
  ['QQ@0.5', 'QQ:0.5 or QQ:0.5%'],
  ['50:QQ,JJ', '"JJ": if one item starts with its weight'],
  ['75,000000:QQ', 'if one item starts with its weight'],
  ['75:88', 'a weight is'],
  ['KdKc-JhJs', 'both ends'],
  ['KdQd-87', 'both ends'],
  ['{AA', 'expected hands'],
  ['AKo:12,5%', 'AKo:12.5%'],
  ['AA,AKx', '"AKx": expected hands such as'],
  ['AhAh', '"AhAh": Ah appears twice'],
  ['AhKx', '"Kx" is not a card'],
  ['Ah Kd Qs', '"Ah": expected hands such as'],
  ['AAs', 'a pair takes no'],
  ['A5s-A2o', 'both ends'],
  ['A5s-K2s', 'the ends of a span'],
  ['AA-A2', 'the ends of a span'],
  ['AA-KK-QQ', 'two ends'],
  ['AA:50', 'a weight is'],
  ['AA:-1', 'a weight is'],
  ['AA:', 'a weight is'],
  ['AA:1:1', 'more than one weight'],
  ['101%', 'from 0% to 100%'],
  ['[50]AA', 'never closed'],
  ['[50]AA[/25]', 'no group of that weight'],
  ['[AA', 'brackets hold'],
])('%s is refused', (text, cause) => {
  expect(() => parseRange(text)).toThrow(InputError);
  expect(() => parseRange(text)).toThrow(cause);
});

test('a percentage takes whole classes, to the nearest one', () => {
  for (let percent = 0; percent <= 100; percent++) {
    expect(Math.abs(parseRange(`${percent}%`).total() - 13.26 * percent)).toBeLessThanOrEqual(6);
  }
  expect(parseRange('15%').weightOf(parseHolding('JhTh'))).toBe(1);
});

test('formatted ranges read back to the same weights', () => {
  const random = new RandomStream(2);
  const pick = () => [0, 0, 1, 1, 1, 0.5, 1 / 3, 1e-9][random.nextBelow(8)];
  for (let round = 0; round < 50; round++) {
    const byClass = Array.from({ length: 169 }, pick);
    const range = HandRange.from((holding) =>
      random.nextBelow(40) === 0 ? pick() : byClass[classOf(holding)],
    );
    expect(parseRange(formatRange(range)).weights).toEqual(range.weights);
  }
});

test('a plus that other tools read as a run of connectors gets a warning', () => {
  expect(readRange('AA+, AKs+, KJs+, 87s+').warnings).toEqual([
    '87s+ is read as 87s alone; for the connectors above it too, write 87s-AKs',
  ]);
});
