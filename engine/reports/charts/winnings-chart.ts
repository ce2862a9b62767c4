import type { WinningsCurve } from '../../experiments/results/results.ts';
import { formatCount, formatWithMargin } from '../numbers.ts';
import { CASH_UNITS } from '../units.ts';
import { bandSeries } from './interval-series.ts';
import { baseOption, type ChartOption, type ChartPalette, legendOf, valueAxis } from './style.ts';

/** Roughly, in the legend. */
const NAMES_PER_LINE = 4;

/** Cumulative winnings, each line in the band of its expected total. */
export function winningsChart(
  curves: readonly WinningsCurve[],
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const colorOf = (index: number): string => palette.series[index % palette.series.length];
  const describe = (stepIndex: number, curveIndex: number): string => {
    const { name, steps } = curves[curveIndex];
    const { hands, won, ci95 } = steps[stepIndex];
    const amount = `${formatWithMargin(won, ci95, 0)} ${units.amount}`;
    return `${name}\n${amount} after ${formatCount(hands)} ${units.trials}`;
  };
  return {
    ...baseOption(palette, describe),
    grid: {
      left: 72,
      right: 32,
      top: 44 + 36 * Math.floor(curves.length / NAMES_PER_LINE),
      bottom: 52,
    },
    legend: legendOf(palette),
    xAxis: valueAxis(units.trialsHeading, palette, { max: 'dataMax' }),
    yAxis: valueAxis(units.amountHeading, palette, { nameGap: 52 }),
    series: [
      ...curves.map(({ name, steps }, index) => ({
        type: 'line' as const,
        name,
        color: colorOf(index),
        symbol: 'circle',
        symbolSize: 3,
        data: steps.map(({ hands, won }) => [hands, won]),
      })),
      ...curves.map(({ name, steps }, index) => ({
        ...bandSeries(
          steps.map(({ hands, ci95 }) => ({ at: hands, interval: ci95 })),
          colorOf(index),
        ),
        name,
      })),
    ],
  };
}
