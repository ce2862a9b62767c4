import { expect, it } from 'vitest';
import { verdictOf } from '../../test-support/experiments.ts';

const point = (name: string, delta: number, verdict: string, more = {}) => ({
  name,
  delta,
  deltaCi95: [delta - 1, delta + 1],
  deltaJointCi95: [delta - 2, delta + 2],
  verdict,
  handsNeeded: null,
  ...more,
});

const sweep = (points: object[], more = {}) => ({
  kind: 'sweep',
  deals: 100,
  hands: 600,
  plannedHands: 600,
  ownValues: { x: 1 },
  points,
  ...more,
});

const fresh = (delta: number, confirmed: boolean) => ({
  confirmation: { ...point('', delta, ''), hands: 600, plannedHands: 600, confirmed },
});

const winner = [point('A', 9, 'unclear'), point('B', 3, 'better')];

it.each([
  [sweep([point('A', 0, 'identical')]), 'No point changed any decision of the unchanged bot.'],
  [
    sweep(winner),
    'B is better than the unchanged bot, by +3.00 bb/100 (95% interval +2.00 to +4.00).',
  ],
  [sweep(winner, { hands: 300 }), /^Provisional, after 300 of 600 hands: B is better/],
  [sweep(winner, fresh(2, true)), /^B is better .* confirmed on fresh deals at \+2\.00 /],
  [sweep(winner, fresh(0.5, false)), /^B led .* did not confirm it: they gave \+0\.50 /],
  [
    sweep([point('A', -3, 'worse'), point('B', -2, 'worse')]),
    /^Every change is worse .* least bad is B/,
  ],
  [
    sweep([point('A', 0.5, 'unclear', { handsNeeded: 1800 })]),
    /^A is not yet distinguishable .* about 1,800 more hands\.$/,
  ],
  [
    sweep([point('A', -1.5, 'worse'), point('B', -1.8, 'unclear')]),
    /promising, B, .* \(95% interval -2\.80 to -0\.80\), which widens to -3\.80 to \+0\.20/,
  ],
  [sweep(winner, { deals: 1 }), /^Too few hands/],
])('words a verdict that claims no more than was shown: %#', (results, sentence) => {
  expect(verdictOf(results)).toMatch(sentence);
});

it('names the best player only when its interval stands clear of all others', () => {
  const table = (...rates: number[]) => ({
    ...sweep([]),
    kind: 'simulation',
    players: rates.map((rate, at) => ({
      name: 'ABC'[at],
      bbPer100: rate,
      ci95: [rate - 1, rate + 1],
    })),
  });
  expect(verdictOf(table(-4, 3, 0.5))).toMatch(/^B does best/);
  expect(verdictOf(table(-4, 3, 1.5))).toMatch(/does not set it apart from C\.$/);
});
