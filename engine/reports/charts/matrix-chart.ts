import { formatWithMargin } from '../numbers.ts';
import type { Units } from '../units.ts';
import { VERDICT_MARKS } from './charted-point.ts';
import { describeEstimate, type NamedEstimate } from './estimates-chart.ts';
import {
  baseOption,
  categoryAxis,
  shortName,
  type ChartOption,
  type ChartPalette,
} from './style.ts';

export interface EstimateMatrix {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** By row, then column. */
  readonly cells: readonly (readonly (NamedEstimate | undefined)[])[];
}

/** With more columns than this, a cell has no room for its figures. */
const MOST_LABELLED = 8;

export const heightOfMatrix = ({ rows }: EstimateMatrix): number =>
  Math.min(1200, 130 + 30 * rows.length);

/** A heatmap of estimates. Its colours follow the root of each, or one large one would pale the rest. */
export function matrixChart(
  { rows, columns, cells }: EstimateMatrix,
  palette: ChartPalette,
  units: Units,
): ChartOption {
  const placed = cells.flatMap((line, row) =>
    line.flatMap((cell, column) =>
      cell && Number.isFinite(cell.value) ? { ...cell, row, column } : [],
    ),
  );
  const shadeOf = (value: number): number => Math.sign(value) * Math.sqrt(Math.abs(value));
  const reach = placed.reduce((most, { value }) => Math.max(most, Math.abs(shadeOf(value))), 1);
  const hasFigures = columns.length <= MOST_LABELLED;
  const labelOf = ({ verdict, value, interval }: NamedEstimate): string =>
    `${VERDICT_MARKS[verdict] ?? ''} ${hasFigures ? formatWithMargin(value, interval, Math.abs(value) < 10 ? 1 : 0) : ''}`.trim();
  return {
    ...baseOption(palette, (index) => describeEstimate(placed[index], units)),
    grid: { left: 64, right: 24, top: 16, bottom: 16, outerBounds: { left: 16, top: 8 } },
    xAxis: categoryAxis('', columns, palette, {
      position: 'top',
      axisLabel: {
        color: palette.text,
        formatter: shortName,
        interval: 0,
        rotate: hasFigures ? 0 : 40,
        width: hasFigures ? 600 / columns.length : undefined,
        overflow: 'break',
      },
    }),
    yAxis: { ...categoryAxis('', rows, palette), inverse: true },
    visualMap: {
      type: 'continuous',
      show: false,
      min: -reach,
      max: reach,
      inRange: { color: palette.diverging },
    },
    series: [
      {
        type: 'heatmap',
        progressive: 0,
        // What may be noise stays pale.
        data: placed.map(({ key, column, row, value, verdict }) => ({
          id: key,
          value: [column, row, shadeOf(value) / (verdict in VERDICT_MARKS ? 1 : 3)],
        })),
        itemStyle: { borderColor: palette.background, borderWidth: 2 },
        label: {
          show: true,
          color: palette.text,
          fontSize: 11,
          formatter: ({ dataIndex }) => labelOf(placed[dataIndex]),
        },
      },
    ],
  };
}
