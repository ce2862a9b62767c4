import { expect, it } from 'vitest';
import { resultsOf, toySearch } from '../../../test-support/experiments.ts';
import { renderSvg } from '../../reports/charts/library.ts';
import { LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { CASH_UNITS } from '../../reports/units.ts';
import { searchChart, searchValuesChart } from './charts.ts';
import { SEARCH_REPORT } from './report.ts';
import { searchTables } from './tables.ts';

const results = resultsOf(toySearch(['call_above'], { hands: 1920, luckCorrection: false }));
const { search } = results;
const [{ value }] = search.parameters;

it('tabulates the found values, and names the opponents', () => {
  const [values, gains] = searchTables(search, CASH_UNITS);
  expect(values.rows).toEqual([['toy.call_above', '0.1', String(value), '0', '1']]);
  expect(gains.rows.map(([opponents]) => opponents)).toEqual(['2 × Rival']);
});

it('writes a CSV row for each step, and one for the found bot', () => {
  const [header, ...rows] = SEARCH_REPORT.csv(results).trim().split('\n');
  const { delta, deltaCi95, verdict } = search.confirmation;
  expect(header).toBe('step,hands,toy.call_above,delta,deltaLow,deltaHigh,verdict');
  expect([rows.length, rows[0]]).toEqual([25, '1,60,0.1,0,0,0,']);
  expect(rows[24]).toBe(['found', 1920, value, delta, ...deltaCi95, verdict].join());
});

it('draws its charts before the first step and after the last', () => {
  const unstarted = { ...search, steps: [], confirmation: undefined };
  const drawn = (chart, shown) => renderSvg(chart(shown, LIGHT_PALETTE), 600, 300);
  expect(drawn(searchChart, unstarted)).not.toContain('fresh deals');
  expect(drawn(searchChart, search)).toContain('fresh deals');
  expect(drawn(searchValuesChart, search)).toContain('toy.call_above');
});
