import type { ParameterValue } from '../../strategy/parameters.ts';
import { formatSigned, formatWithMargin } from '../numbers.ts';
import type { Units } from '../units.ts';
import {
  estimateOf,
  VERDICT_MARKS,
  type ChartedPoint,
  type ChartedSweep,
} from './charted-point.ts';
import { describeEstimate } from './estimates-chart.ts';
import { baseOption, categoryAxis, type ChartOption, type ChartPalette } from './style.ts';

/** With more columns or rows than this, a cell has no room for its figures. */
const MOST_LABELLED = [6, 12];

/** While no delta is significant the scale is this much wider, so that noise stays pale. */
const NOISE_REACH = 3;

const FEWEST_DIGITS = 3;
const MOST_DIGITS = 17;

/** The heatmap of a sweep of two parameters. */
export function gridChart(
  { points, ownValues, selected }: ChartedSweep,
  palette: ChartPalette,
  units: Units,
): ChartOption {
  const paths = Object.keys(ownValues);
  const isOwn = ({ values }: ChartedPoint): boolean =>
    paths.every((path) => values[path] === ownValues[path]);
  const axes = paths.map((path) => valuesOf(points, path));
  const hasFigures = axes.every(({ length }, axis) => length <= MOST_LABELLED[axis]);
  const largest = points.reduce((most, { delta }) => Math.max(most, Math.abs(delta)), 0.1);
  const isAllNoise = !points.some(({ verdict }) => verdict in VERDICT_MARKS);
  const reach = isAllNoise ? NOISE_REACH * largest : largest;
  const labelOf = (point: ChartedPoint): string => {
    const { verdict, delta, deltaCi95 } = point;
    if (isOwn(point)) return hasFigures ? "● bot's own" : '●';
    const figures = hasFigures ? formatWithMargin(delta, deltaCi95, 1) : '';
    return `${VERDICT_MARKS[verdict] ?? ''} ${figures}`.trim();
  };
  return {
    ...baseOption(palette, (index) => describeEstimate(estimateOf(points[index]), units)),
    grid: { left: 80, right: 110, top: 16, bottom: 52 },
    xAxis: categoryAxis(paths[0], labelsOf(axes[0]), palette),
    yAxis: { ...categoryAxis(paths[1], labelsOf(axes[1]), palette), nameGap: 56 },
    visualMap: {
      type: 'continuous',
      min: -reach,
      max: reach,
      right: 8,
      top: 'middle',
      itemWidth: 12,
      hoverLink: false,
      text: [reach, -reach].map((end) => `${formatSigned(end, 1)} ${units.delta}`),
      textStyle: { color: palette.muted },
      inRange: { color: palette.diverging },
    },
    series: [
      {
        type: 'heatmap',
        // Drawn in pieces, a large grid would flicker at each update and be cut short in a file.
        progressive: 0,
        data: points.map((point) => ({
          id: point.key,
          value: [
            ...paths.map((path, axis) => axes[axis].indexOf(point.values[path])),
            point.delta,
          ],
          label: { show: hasFigures || isOwn(point) || point.verdict in VERDICT_MARKS },
          ...(point.key === selected && {
            itemStyle: { borderColor: palette.text, borderWidth: 3 },
          }),
        })),
        itemStyle: { borderColor: palette.background, borderWidth: 1 },
        emphasis: { itemStyle: { borderColor: palette.text } },
        label: {
          color: palette.text,
          fontSize: hasFigures ? 11 : 8,
          formatter: ({ dataIndex }) => labelOf(points[dataIndex]),
        },
      },
    ],
  };
}

/** Numbers in rising order, whatever order the sweep gave them in. */
function valuesOf(points: readonly ChartedPoint[], path: string): ParameterValue[] {
  const values = [...new Set(points.map((point) => point.values[path]))];
  if (values.every((value) => typeof value === 'number')) values.sort((one, other) => one - other);
  return values;
}

/** Fractions get as few digits as keep them apart. */
function labelsOf(values: readonly ParameterValue[], digits = FEWEST_DIGITS): string[] {
  const labels = values.map((value) => {
    const isFraction = typeof value === 'number' && !Number.isInteger(value);
    return String(isFraction ? Number(value.toPrecision(digits)) : value);
  });
  const isDone = new Set(labels).size === values.length || digits === MOST_DIGITS;
  return isDone ? labels : labelsOf(values, digits + 1);
}
