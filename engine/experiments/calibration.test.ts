// The quick version of scripts/calibration.ts.
import { expect, it } from 'vitest';
import {
  claimsConfirmed,
  claimsDifference,
  coverageOf,
  noiseOnly,
  repeatsOf,
  shareOf,
} from '../../scripts/calibration-trials.ts';
import { gameOf, toySweep } from '../../test-support/experiments.ts';
import { toyRegistry } from '../../test-support/strategies.ts';
import { playingWith } from '../kinds/play-course.ts';

it('covers long-run win rates and deltas about 95% of the time', () => {
  const game = gameOf(3, { hands: 150, stacks: [500, 500, 500] });
  const runs = repeatsOf(toySweep('call_above', [0.6], { game }), 200, playingWith(toyRegistry()));
  const coverages = [
    coverageOf(runs.map(({ players: [one] }) => [one.bbPer100, one.ci95])),
    coverageOf(runs.map(({ points: [one] }) => [one.delta, one.deltaCi95])),
  ];
  for (const coverage of coverages) {
    expect(coverage).toBeGreaterThan(0.9);
    expect(coverage).toBeLessThan(0.99);
  }
});

const nullSweep = toySweep('bluff', [0.2, 0.3, 0.4], { game: gameOf(3, { hands: 15_000 }) });

it('seldom confirms a best point that is only lucky', () => {
  const runs = repeatsOf({ ...nullSweep, confirm: true }, 200, noiseOnly);
  expect(shareOf(runs, ({ confirmation }) => confirmation !== undefined)).toBeGreaterThan(0.7);
  expect(shareOf(runs, claimsConfirmed)).toBeLessThanOrEqual(0.06);
});

it('seldom stops with a verdict on noise', () => {
  const runs = repeatsOf(
    { ...nullSweep, stop: { precision: 0, sequential: true, minHands: 0 } },
    100,
    noiseOnly,
  );
  expect(shareOf(runs, claimsDifference)).toBeLessThanOrEqual(0.06);
});
