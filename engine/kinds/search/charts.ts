import type { SearchResults } from './results.ts';
import { formatCount } from '../../reports/numbers.ts';
import { CASH_UNITS } from '../../reports/units.ts';
import { describeEstimate } from '../../reports/charts/estimates-chart.ts';
import { bandSeries, guideLines } from '../../reports/charts/interval-series.ts';
import {
  baseOption,
  type ChartOption,
  type ChartPalette,
  legendOf,
  markerFor,
  valueAxis,
} from '../../reports/charts/style.ts';

/** With more lines than colours, a legend cannot tell them apart; tooltips still do. */
const hasLegend = (lines: number, palette: ChartPalette): boolean => lines <= palette.series.length;

/** The gain over the unchanged bot, step by step, ending with the confirmation as a marker. */
export function searchChart(
  { steps, confirmation }: SearchResults,
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const gains = steps.map((step, index) => ({ ...step, name: `Step ${index + 1}` }));
  const ends = (confirmation ? [confirmation] : []).map((end) => ({
    ...end,
    name: 'The found bot, on fresh deals',
    hands: (steps.at(-1)?.hands ?? 0) + end.hands,
  }));
  const describe = (index: number, series: number): string => {
    const { name, delta, deltaCi95 } = [gains, ends][series][index];
    return describeEstimate({ name, value: delta, interval: deltaCi95 }, units);
  };
  return {
    ...baseOption(palette, describe),
    xAxis: valueAxis(units.trialsHeading, palette),
    yAxis: valueAxis(`Gain (${units.delta})`, palette, { nameGap: 44 }),
    series: [
      {
        type: 'line',
        color: palette.series[0],
        symbol: 'circle',
        symbolSize: 5,
        data: gains.map(({ hands, delta }) => [hands, delta]),
        markLine: guideLines([{ yAxis: 0 }], palette),
      },
      {
        type: 'scatter',
        label: { show: true, position: 'left', color: palette.text, formatter: 'fresh deals' },
        data: ends.map(({ hands, delta, verdict }) => ({
          value: [hands, delta],
          ...markerFor(verdict, palette),
        })),
      },
      {
        type: 'line',
        silent: true,
        symbol: 'none',
        color: palette.muted,
        data: ends.flatMap(({ hands, deltaCi95 }) =>
          deltaCi95.filter(Number.isFinite).map((bound) => [hands, bound]),
        ),
      },
      bandSeries(
        gains.map(({ hands, deltaCi95 }) => ({ at: hands, interval: deltaCi95 })),
        palette.series[0],
      ),
    ],
  };
}

/** Each parameter's path from its lower bound (0) to its upper one (100). */
export function searchValuesChart(
  { parameters, steps }: SearchResults,
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const describe = (step: number, parameter: number): string => {
    const { path } = parameters[parameter];
    return `${path} = ${steps[step].values[path]}\nat ${formatCount(steps[step].hands)} ${units.trials}`;
  };
  const show = hasLegend(parameters.length, palette);
  return {
    ...baseOption(palette, describe),
    grid: { left: 64, right: 32, top: show ? 60 : 28, bottom: 52 },
    legend: { ...legendOf(palette), show },
    xAxis: valueAxis(units.trialsHeading, palette),
    yAxis: valueAxis('Place within the bounds (%)', palette, { nameGap: 44, min: 0, max: 100 }),
    series: parameters.map(({ path, from, to }, index) => ({
      type: 'line',
      name: path,
      color: palette.series[index % palette.series.length],
      symbol: 'circle',
      symbolSize: 4,
      data: steps.map(({ hands, values }) => [hands, (100 * (values[path] - from)) / (to - from)]),
    })),
  };
}
