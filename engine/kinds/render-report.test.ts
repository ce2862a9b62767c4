import { csvParse } from 'd3-dsv';
import { describe, expect, it } from 'vitest';
import { courseOf, gameOf, simulationOf, toySweep } from '../../test-support/experiments.ts';
import { toyBot } from '../../test-support/strategies.ts';
import type { MatchSpec } from '../config/experiment.ts';
import { detailsOf } from '../experiments/results/details.ts';
import { formatInterval, formatSigned } from '../reports/numbers.ts';
import { REPORT_FORMATS } from '../reports/report.ts';
import { playthroughOf } from './kinds.ts';
import { renderReport } from './render-report.ts';

function inputOf(experiment: MatchSpec, course = courseOf(experiment)) {
  const { plan, totals } = course.matchAt();
  const subjects = [...plan.players, ...plan.points];
  return {
    experiment,
    results: course.results(),
    detailsOf: (key: string) =>
      detailsOf(
        plan,
        subjects.find((one) => one.key === key),
        totals,
      ),
    plugins: [],
    engine: { version: '1.2.3', signature: 'abc' },
    createdAt: '2030-01-02T03:04:05.000Z',
  };
}

describe("a sweep's report", () => {
  const input = inputOf(toySweep('call_above', [0.1, 0.4, 0.6]));
  const { points, signature } = input.results;

  it.each(['html', 'md'])(
    'in %s has the question, every point, the method and the means to repeat it',
    (format) => {
      const text = renderReport(input, format);
      for (const { delta, deltaCi95 } of points) {
        expect(text).toContain(formatSigned(delta));
        expect(text).toContain(formatInterval(deltaCi95));
      }
      const expected = [
        'With which value of toy.call_above',
        'Bonferroni',
        'Seed 42',
        '1.2.3',
        signature,
      ];
      for (const part of [...expected, 'holdem-lab sweep config/sweep.toml', 'raise_above = 0.8']) {
        expect(text).toContain(part);
      }
    },
  );

  it('in HTML draws the band and needs nothing from outside', () => {
    const html = renderReport(input, 'html');
    expect(html).toMatch(/<svg.*<polygon points="[\d. ]+"/s);
    expect(html).not.toMatch(/<script|<link|\bsrc=|\bhref=|url\(["']?http/);
  });

  it('in CSV and JSON has the numbers at full precision', () => {
    const rows = csvParse(renderReport(input, 'csv'));
    expect(rows.map((row) => [row['toy.call_above'], row.delta, row.deltaLow].map(Number))).toEqual(
      points.map(({ values, delta, deltaCi95 }) => [values['toy.call_above'], delta, deltaCi95[0]]),
    );
    expect(JSON.parse(renderReport(input, 'json')).points).toEqual(points);
  });
});

it.each([
  ['one parameter', toySweep('bluff', [0, 0.5]).parameters],
  ['two', ['bluff', 'unused'].flatMap((name) => toySweep(name, [0, 0.5]).parameters)],
  [
    'three',
    ['bluff', 'unused', 'call_above'].flatMap((name) => toySweep(name, [0, 0.5]).parameters),
  ],
])('renders a sweep of %s before any hand, and after a few', (_count, parameters) => {
  const sweep = toySweep('bluff', [], { parameters, game: gameOf(3, { hands: 30 }) });
  for (const input of [inputOf(sweep, playthroughOf(sweep)), inputOf(sweep)]) {
    for (const format of REPORT_FORMATS) {
      expect(renderReport(input, format)).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
});

describe('a hostile name stays text', () => {
  const names = ['<img src=x onerror=alert(1)>', '=1+1', 'a"b|```'];
  const bots = names.map((name, at) => toyBot({ bluff: at / 4 }, name));
  const input = inputOf({ ...simulationOf(bots, { hands: 90 }), name: names[0] });

  it('in HTML, charts included', () => {
    const html = renderReport(input, 'html');
    expect(html).not.toContain('<img');
    expect(html).toMatch(/<text[^>]*>&lt;img src=x/);
  });

  it('in Markdown', () => {
    const outsideCode = renderReport(input, 'md').replace(/^(`{3,})\w+\n[^]*?^\1$/gm, '');
    expect(outsideCode).not.toMatch(/(?<!\\)<img/);
    expect(outsideCode).toContain('| a"b\\|\\`\\`\\` |');
  });

  it('in CSV', () => {
    const rows = csvParse(renderReport(input, 'csv'));
    expect(rows.map(({ name }) => name)).toEqual([names[0], "'=1+1", names[2]]);
  });
});
