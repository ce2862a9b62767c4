import type { WinningsCurve } from '../../experiments/results/results.ts';
import { formatCount, formatWithMargin } from '../numbers.ts';
import { CASH_UNITS } from '../units.ts';
import { bandedLinesChart } from './banded-lines.ts';
import { type ChartOption, type ChartPalette, valueAxis } from './style.ts';

/** Cumulative winnings, each line in the band of its expected total. */
export function winningsChart(
  curves: readonly WinningsCurve[],
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const lines = curves.map(({ name, steps }) => ({
    name,
    steps: steps.map(({ hands, won, ci95 }) => ({
      at: hands,
      value: won,
      interval: ci95,
      text: `${formatWithMargin(won, ci95, 0)} ${units.amount} after ${formatCount(hands)} ${units.trials}`,
    })),
  }));
  return {
    ...bandedLinesChart(lines, palette),
    xAxis: valueAxis(units.trialsHeading, palette, { max: 'dataMax' }),
    yAxis: valueAxis(units.amountHeading, palette, { nameGap: 52 }),
  };
}
