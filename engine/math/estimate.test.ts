import { describe, expect, it } from 'vitest';
import {
  allowForSkew,
  estimateMean,
  estimateRatio,
  estimateSparseMean,
  intervalOf,
  sequentialIntervalOf,
  shareInterval,
  skewOf,
} from './estimate.ts';
import { noMoments, noRatioMoments, observe, observeRatio } from './moments.ts';
import { RandomStream } from './random.ts';

function momentsOf(values: number[]) {
  const moments = noMoments();
  for (const value of values) observe(moments, value);
  return moments;
}

function shareOf(units: [done: number, chances: number][]) {
  const moments = noRatioMoments();
  for (const [done, chances] of units) observeRatio(moments, done, chances);
  return shareInterval(estimateRatio(moments) ?? expect.unreachable(), moments[2]);
}

describe('a mean', () => {
  it("has Student's interval", () => {
    const [low, high] = intervalOf(estimateMean(momentsOf([1, 2, 3, 4, 5]), 10));
    expect(low).toBeCloseTo(10.3676, 3);
    expect(high).toBeCloseTo(49.6324, 3);
  });

  it('has no bounds from fewer than two observations', () => {
    expect(intervalOf(estimateMean(momentsOf([7])))).toEqual([-Infinity, Infinity]);
    expect(intervalOf(estimateSparseMean(noMoments()))).toEqual([-Infinity, Infinity]);
  });

  it('gets few degrees of freedom when few observations are not zero', () => {
    const sparse = momentsOf([...Array(9997).fill(0), 5, 5, -5]);
    expect(estimateSparseMean(sparse).degreesOfFreedom).toBeCloseTo(6, 1);
  });
});

it('stretches an interval towards the long tail, and only that way', () => {
  const stretchOf = (values: number[]) => {
    const estimate = estimateMean(momentsOf(values));
    const plain = intervalOf(estimate);
    return allowForSkew(plain, estimate, skewOf(momentsOf(values))).map(
      (end, at) => end - plain[at],
    );
  };
  // Skewness -1.5 over 100 observations with a standard error of 0.201, and t = 1.984.
  expect(stretchOf([...Array(80).fill(1), ...Array(20).fill(-4)])).toEqual([
    expect.closeTo(-0.0446, 4),
    0,
  ]);
  expect(stretchOf([-1, 0, 1])).toEqual([0, 0]);
  expect(stretchOf([0, 0, 0])).toEqual([0, 0]);
});

describe('a share', () => {
  it('keeps a width when it was never seen', () => {
    const [low, high] = shareOf(Array(100).fill([0, 1]));
    expect(low).toBe(0);
    expect(high).toBeCloseTo(0.038, 3);
  });

  it('gains nothing from trials that only repeat each other', () => {
    const units = (copies: number) =>
      Array.from({ length: 200 }, (_, at): [number, number] => [at % 4 === 0 ? copies : 0, copies]);
    expect(shareOf(units(6))[1]).toBeCloseTo(shareOf(units(1))[1], 12);
  });
});

it('keeps a sequential interval true under constant watching, where an ordinary one fails', () => {
  const misses = { ordinary: 0, sequential: 0 };
  for (let repeat = 0; repeat < 200; repeat++) {
    const random = new RandomStream(repeat);
    const moments = noMoments();
    const missed = { ordinary: false, sequential: false };
    for (let count = 1; count <= 20_000; count++) {
      observe(moments, random.nextFraction() - 0.5);
      if (count % 250 !== 0) continue;
      const misleads = ([low, high]: readonly number[]) => low > 0 || high < 0;
      missed.ordinary ||= misleads(intervalOf(estimateMean(moments)));
      missed.sequential ||= misleads(sequentialIntervalOf(estimateMean(moments)));
    }
    misses.ordinary += Number(missed.ordinary);
    misses.sequential += Number(missed.sequential);
  }
  expect(misses.ordinary).toBeGreaterThan(50);
  expect(misses.sequential).toBeLessThanOrEqual(10);
});
