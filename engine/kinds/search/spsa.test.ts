import { expect, it } from 'vitest';
import { RandomStream } from '../../math/random.ts';
import { Spsa } from './spsa.ts';

const unit = (path, changes = {}) => ({
  path,
  from: 0,
  to: 1,
  ownValue: 0.1,
  isWhole: false,
  ...changes,
});

/** `terms` gives each parameter's share of the win rate; a probe's noise is in step with `sizes`. */
function optimise(parameters, terms, sizes = {}) {
  const spsa = new Spsa(parameters);
  const random = new RandomStream(1);
  const probed = [];
  for (let step = 0; step < 24; step++) {
    const { values } = spsa;
    const scoreOf = (probe) => {
      const moved = Object.keys(terms).filter((path) => probe[path] !== values[path]);
      const total = (term) => moved.reduce((sum, path) => sum + term(path), 0);
      const deltaStdErr = total((path) => 0.02 * (sizes[path] ?? 1));
      const delta = total((path) => terms[path](probe[path]) - terms[path](values[path]));
      probed.push(probe);
      return { delta: delta + deltaStdErr * 3.5 * (random.nextFraction() - 0.5), deltaStdErr };
    };
    for (const block of spsa.drawBlocks(random)) spsa.learn(block, ...block.probes.map(scoreOf));
  }
  return { found: spsa.settledValues(10), probed };
}

const peakAt =
  (best, size = 1) =>
  (value) =>
    -size * (value - best) * (value - best);

it('finds the best of parameters whose effects differ a million times, and leaves a dead one', () => {
  const { found } = optimise(
    [unit('strong'), unit('weak'), unit('dead', { ownValue: 0.123456 })],
    { strong: peakAt(0.8, 1000), weak: peakAt(0.6, 0.001) },
    { strong: 1000, weak: 0.001 },
  );
  expect(found.strong).toBeCloseTo(0.8, 1);
  expect(found.weak).toBeCloseTo(0.6, 1);
  expect(found.dead).toBe(0.123456);
});

it('narrows its probes to climb a lopsided peak', () => {
  const cliff = (value) => (value < 0.6 ? value - 0.6 : 20 * (0.6 - value));
  const { found } = optimise([unit('x')], { x: cliff });
  expect(found.x).toBeGreaterThan(0.5);
  expect(found.x).toBeLessThan(0.61);
});

it('tries only whole values of an integer, within its bounds', () => {
  const count = unit('count', { from: 1, to: 4, ownValue: 9, isWhole: true });
  const { found, probed } = optimise([count], { count: peakAt(2) });
  expect(found.count).toBe(2);
  expect(new Set(probed.map((probe) => probe.count))).toEqual(new Set([1, 2, 3, 4]));
});

it('moves twenty parameters with sixteen probes a step', () => {
  const paths = Array.from({ length: 20 }, (_, index) => `p${index}`);
  const terms = Object.fromEntries(paths.map((path) => [path, peakAt(0.7)]));
  const { found, probed } = optimise(
    paths.map((path) => unit(path)),
    terms,
  );
  const loss = (values) => paths.reduce((sum, path) => sum - terms[path](values[path] ?? 0.1), 0);
  expect(probed).toHaveLength(24 * 16);
  expect(loss(found)).toBeLessThan(0.1 * loss({}));
});
