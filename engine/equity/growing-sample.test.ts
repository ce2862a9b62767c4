import { expect, test, vi } from 'vitest';
import { parseCards, parseHolding } from '../cards/card.ts';
import { parseRange } from '../ranges/notation.ts';
import { GrowingSample } from './growing-sample.ts';
import { handPotential } from './potential.ts';

const hole = parseHolding('9h8h');

test.each([
  ['uniform opponents', { board: parseCards('Jh7h2c'), opponents: 3 }],
  ['ranges', { board: parseCards('Jh7h2cKd'), range: [parseRange('20%'), parseRange('40%')] }],
  ['the river', { board: parseCards('Jh7h2cKd9c'), opponents: 2 }],
])('a sample that grows is the sample of that size, against %s', (_name, request) => {
  const started = vi.fn(() => ({ hole, ...request }));
  const sample = new GrowingSample(started);
  const grown = [512, 1024, 3000].map((samples) => sample.at(samples));
  expect(started).toHaveBeenCalledTimes(1);
  expect(grown).toEqual(
    [512, 1024, 3000].map((samples) => handPotential({ hole, ...request, samples })),
  );
});

test('it starts again after other work, after part of a batch, and to shrink', () => {
  const request = { hole, board: parseCards('Jh7h2c'), opponents: 2 };
  const sample = new GrowingSample(() => request);
  sample.at(256);
  handPotential({ ...request, seed: 9 });
  const sizes = [700, 1024, 512];
  const answers = sizes.map((samples) => sample.at(samples));
  expect(answers).toEqual(sizes.map((samples) => handPotential({ ...request, samples })));
});
