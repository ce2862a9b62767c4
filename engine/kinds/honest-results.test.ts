import { csvParse } from 'd3-dsv';
import { describe, expect, it } from 'vitest';
import {
  courseOf,
  gameOf,
  resultsOf,
  simulationOf,
  toySweep,
  verdictOf,
} from '../../test-support/experiments.ts';
import { toyBot } from '../../test-support/strategies.ts';
import { pointToShow } from '../experiments/results/point-result.ts';
import { shortName } from '../reports/charts/style.ts';
import { renderMarkdown } from '../reports/markdown.ts';
import { formatInterval } from '../reports/numbers.ts';
import { paragraph } from '../reports/report.ts';
import { extendedTo } from './extend.ts';
import { playthroughOf } from './kinds.ts';
import { whyTooLarge } from './stored-size.ts';
import { SWEEP_REPORT } from './sweep/report.ts';

const duel = (hands) =>
  simulationOf([toyBot({ bluff: 0.3 }, 'One'), toyBot({ call_above: 0.3 }, 'Other')], { hands });
const widthOf = ({ players: [{ ci95 }] }) => ci95[1] - ci95[0];

describe('an extended run', () => {
  it('has the same hands as a long one, wider intervals, and says why', () => {
    const extended = resultsOf(extendedTo(2400, duel(1200), courseOf(duel(1200))));
    const long = resultsOf(duel(2400));
    expect(extended.signature).toBe(long.signature);
    expect(widthOf(extended)).toBeGreaterThan(1.45 * widthOf(long));
    expect(verdictOf(extended)).toContain('widened to allow for each look');
    expect(verdictOf(long)).not.toContain('widened');
  });

  it('that had played nothing has not been looked at', () => {
    expect(extendedTo(2400, duel(1200), playthroughOf(duel(1200)))).toEqual(duel(2400));
  });
});

it('a win rate that rests on a few large deals is flagged', () => {
  const [short, long] = [30, 12_000].map((hands) => resultsOf(duel(hands)));
  expect([short, long].map(({ players }) => players[0].fewLargeDeals)).toEqual([true, false]);
  expect(long.warnings).toEqual([]);
});

it('values that play like each other are not said to change nothing', () => {
  const { warnings, points } = resultsOf(toySweep('call_above', [-2, -1]));
  expect(points[0].changedHands).toBeGreaterThan(0);
  expect(warnings).toEqual([
    'The swept values of toy.call_above all played like each other in 1200 hands.',
  ]);
});

describe('a confirmation', () => {
  const sweep = {
    ...toySweep('call_above', [0.5, 0.7], { confirm: true }),
    bot: toyBot({ call_above: 0 }),
  };
  const results = resultsOf(sweep);

  it("is in its point's row of the CSV", () => {
    const rows = csvParse(SWEEP_REPORT.csv(results));
    const { point, delta, confirmed } = results.confirmation;
    expect(rows.map((row) => [row.confirmationDelta, row.confirmed])).toEqual(
      results.points.map(({ key }) => (key === point ? [`${delta}`, `${confirmed}`] : ['', ''])),
    );
  });

  it('is not said to have been played before it has', () => {
    const early = { ...results, confirmation: { ...results.confirmation, hands: 30 } };
    expect(SWEEP_REPORT.method(sweep, early).join()).toContain('has played 30 of 1,200 hands');
    expect(SWEEP_REPORT.method(sweep, results).join()).toContain('was played again');
  });
});

it("an unclear verdict quotes its table's 95% interval", () => {
  const results = resultsOf(toySweep('bluff', [0.11], { game: gameOf(3, { hands: 30 }) }));
  const [{ verdict, deltaCi95, deltaJointCi95 }] = results.points;
  expect([verdict, formatInterval(deltaCi95) === formatInterval(deltaJointCi95)]).toEqual([
    'unclear',
    false,
  ]);
  expect(verdictOf(results)).toContain(`95% interval ${formatInterval(deltaCi95)}`);
});

it('an experiment that a run could not store is refused', () => {
  const withValues = (count) => toySweep('bluff', Array(count).fill('AA,'.repeat(1000)));
  expect(whyTooLarge(withValues(5000))).toBeUndefined();
  expect(whyTooLarge(withValues(6000))).toContain('takes 18 MB, above the limit of 16 MB');
});

it('Markdown spells out control characters', () => {
  expect(renderMarkdown([paragraph('a\u001b[2Jb')])).not.toContain('\u001b');
});

it("the bot's own value is the point to show when every change loses", () => {
  const results = resultsOf(toySweep('bluff', [0.9, 0.1, 1], { game: gameOf(3, { hands: 300 }) }));
  expect(results.points.map(({ delta }) => Math.sign(delta))).toEqual([-1, 0, -1]);
  expect(pointToShow(results).key).toBe('point.1');
});

it('a long name keeps the values that tell it from others', () => {
  expect(
    shortName('postflop.continuation_bet_chance = 0.65, postflop.npot_raise_ceiling = 0.125'),
  ).toMatch(/= 0.65, .* = 0.125$/);
});
