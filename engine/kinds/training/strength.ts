import { describeEstimate } from '../../reports/charts/estimates-chart.ts';
import { bandSeries, guideLines } from '../../reports/charts/interval-series.ts';
import {
  baseOption,
  type ChartOption,
  type ChartPalette,
  valueAxis,
} from '../../reports/charts/style.ts';
import { formatCount, formatInterval, formatSigned } from '../../reports/numbers.ts';
import { STYLE_LABELS, type Table } from '../../reports/tables.ts';
import { CASH_UNITS } from '../../reports/units.ts';
import type { TrainingResults } from './experiment.ts';

const SHOWN_STATS = ['vpip', 'pfr'] as const;

export const strengthCaption = ({ opponent }: TrainingResults): string =>
  `What it won from ${opponent} as it trained, with 95% intervals`;

export function strengthTable({ measures }: TrainingResults): Table {
  return {
    header: [
      ...['Iterations', CASH_UNITS.rate, '95% interval', 'Hands'],
      ...SHOWN_STATS.map((stat) => STYLE_LABELS[stat]),
    ],
    rows: measures.map(({ iterations, bbPer100, ci95, hands, stats }) => [
      formatCount(iterations),
      formatSigned(bbPer100),
      formatInterval(ci95),
      formatCount(hands),
      ...SHOWN_STATS.map((stat) => percentOf(stats[stat])),
    ]),
    textColumns: 0,
  };
}

const percentOf = (share: number | null): string =>
  share === null ? 'n/a' : `${(100 * share).toFixed(1)}%`;

/** The axis reaches to the end of the training, so the chart also shows how much is to come. */
export function strengthChart(
  { measures, plannedIterations }: TrainingResults,
  palette: ChartPalette,
): ChartOption {
  const describe = (index: number): string => {
    const { iterations, bbPer100, ci95 } = measures[index];
    const name = `After ${formatCount(iterations)} iterations`;
    return describeEstimate({ name, value: bbPer100, interval: ci95 }, CASH_UNITS);
  };
  return {
    ...baseOption(palette, describe),
    grid: { left: 72, right: 48, top: 28, bottom: 52 },
    xAxis: valueAxis('Iterations (logarithmic)', palette, {
      type: 'log',
      min: measures.at(0)?.iterations,
      max: plannedIterations,
    }),
    yAxis: valueAxis(`Win rate (${CASH_UNITS.rate})`, palette, { nameGap: 52 }),
    series: [
      {
        type: 'line',
        color: palette.series[0],
        symbol: 'circle',
        symbolSize: 7,
        data: measures.map(({ iterations, bbPer100 }) => [iterations, bbPer100]),
        markLine: guideLines([{ yAxis: 0 }], palette),
      },
      bandSeries(
        measures.map(({ iterations, ci95 }) => ({ at: iterations, interval: ci95 })),
        palette.series[0],
      ),
    ],
  };
}
