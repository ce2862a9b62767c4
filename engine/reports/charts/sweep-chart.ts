import { CASH_UNITS, type Units } from '../units.ts';
import { estimateOf, type ChartedPoint, type ChartedSweep } from './charted-point.ts';
import { describeEstimate, estimatesChart } from './estimates-chart.ts';
import { gridChart } from './grid-chart.ts';
import { bandSeries, guideLines } from './interval-series.ts';
import { baseOption, markerFor, valueAxis, type ChartOption, type ChartPalette } from './style.ts';

/** Beyond these, rows or markers would overlap. */
const MOST_ROWS = 12;
const MOST_LARGE_MARKERS = 60;

const deltaAxisName = ({ delta }: Units): string => `Delta (${delta})`;

/** A line with its band for one number, a heatmap for two parameters, else the leading points. */
export function sweepChart(
  sweep: ChartedSweep,
  palette: ChartPalette,
  units = CASH_UNITS,
): ChartOption {
  const { points, ownValues } = sweep;
  const paths = Object.keys(ownValues);
  if (paths.length === 2) return gridChart(sweep, palette, units);
  if (paths.length === 1 && points.length > 1 && typeof ownValues[paths[0]] === 'number') {
    return lineChart(sweep, paths[0], palette, units);
  }
  const leading = points.toSorted((one, other) => other.delta - one.delta).slice(0, MOST_ROWS);
  const estimates = leading.map((point) => ({
    ...estimateOf(point),
    name: paths.length > 1 ? point.name : Object.values(point.values).join(),
  }));
  const cut = points.length > MOST_ROWS ? `, the best ${MOST_ROWS} of ${points.length} points` : '';
  const subject = paths.length === 1 ? ` by ${paths[0]}` : '';
  return estimatesChart(estimates, deltaAxisName(units) + subject + cut, palette, units);
}

function lineChart(
  sweep: ChartedSweep,
  path: string,
  palette: ChartPalette,
  units: Units,
): ChartOption {
  const valueAt = (point: ChartedPoint): number => Number(point.values[path]);
  const points = sweep.points.toSorted((one, other) => valueAt(one) - valueAt(other));
  const ownValue = { xAxis: Number(sweep.ownValues[path]), name: "bot's own value" };
  return {
    ...baseOption(palette, (index) => describeEstimate(estimateOf(points[index]), units)),
    xAxis: valueAxis(path, palette, { min: 'dataMin', max: 'dataMax' }),
    yAxis: valueAxis(deltaAxisName(units), palette, { nameGap: 44 }),
    series: [
      bandSeries(
        points.map((point) => ({ at: valueAt(point), interval: point.deltaCi95 })),
        palette.series[0],
      ),
      {
        type: 'line',
        lineStyle: { color: palette.series[0], width: 2 },
        data: points.map((point) => ({
          id: point.key,
          value: [valueAt(point), point.delta],
          ...markerFor(point.verdict, palette),
          ...(points.length > MOST_LARGE_MARKERS && { symbolSize: 5 }),
        })),
        markLine: guideLines([{ yAxis: 0 }, ownValue], palette),
      },
    ],
  };
}
