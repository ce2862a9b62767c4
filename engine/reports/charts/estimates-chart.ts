import { verdictFrom } from '../../experiments/results/point-result.ts';
import { type PlayerResult, rateOf, type Verdict } from '../../experiments/results/results.ts';
import type { Interval } from '../../math/estimate.ts';
import { formatInterval, formatSigned } from '../numbers.ts';
import { CASH_UNITS } from '../units.ts';
import { guideLines, whiskerSeries } from './interval-series.ts';
import {
  baseOption,
  categoryAxis,
  type ChartOption,
  type ChartPalette,
  markerFor,
  valueAxis,
} from './style.ts';

export interface NamedEstimate {
  /** Comes back as the `id` of the data item that is clicked. */
  readonly key?: string;
  readonly name: string;
  readonly value: number;
  readonly interval: Interval;
  readonly verdict: Verdict;
}

export function describeEstimate(
  { name, value, interval }: Omit<NamedEstimate, 'verdict'>,
  units = CASH_UNITS,
): string {
  return `${name}\n${formatSigned(value)} ${units.delta}\n95% interval ${formatInterval(interval)}`;
}

/** One row for each estimate: a marker on a line that spans its interval. */
export function estimatesChart(
  estimates: readonly NamedEstimate[],
  axisName: string,
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const names = estimates.map(({ name }) => name);
  return {
    ...baseOption(palette, (index) => describeEstimate(estimates[index], units)),
    grid: { left: 64, right: 32, top: 20, bottom: 52, outerBounds: { left: 36 } },
    xAxis: valueAxis(axisName, palette),
    yAxis: { ...categoryAxis('', names, palette), inverse: true },
    series: [
      whiskerSeries(
        estimates.map(({ interval }, at) => ({ at, interval })),
        palette.muted,
      ),
      {
        type: 'scatter',
        data: estimates.map(({ key, value, verdict }, row) => ({
          id: key,
          value: [value, row],
          ...markerFor(verdict, palette),
        })),
        itemStyle: { opacity: 1 },
        markLine: guideLines([{ xAxis: 0 }], palette),
      },
    ],
  };
}

export function winRateChart(
  players: readonly PlayerResult[],
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const estimates = players.map((player): NamedEstimate => ({
    name: player.name,
    value: rateOf(player),
    interval: player.ci95,
    verdict: verdictFrom(player.ci95),
  }));
  return estimatesChart(estimates, `Win rate (${units.rate})`, palette, {
    ...units,
    delta: units.rate,
  });
}
