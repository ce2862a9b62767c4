import { bandSeries, type PlacedInterval } from './interval-series.ts';
import { baseOption, type ChartOption, type ChartPalette, legendOf } from './style.ts';

export interface BandedLine {
  readonly name: string;
  /** `text` is the tooltip, under the name. */
  readonly steps: readonly (PlacedInterval & { readonly value: number; readonly text: string })[];
}

/** Roughly, in the legend. */
const NAMES_PER_LINE = 4;

/** Each line in the band of its intervals. It has no axes yet. */
export function bandedLinesChart(lines: readonly BandedLine[], palette: ChartPalette): ChartOption {
  const colorOf = (index: number): string => palette.series[index % palette.series.length];
  return {
    ...baseOption(palette, (step, line) => `${lines[line].name}\n${lines[line].steps[step].text}`),
    grid: {
      left: 72,
      right: 32,
      top: 44 + 36 * Math.floor(lines.length / NAMES_PER_LINE),
      bottom: 52,
    },
    legend: legendOf(palette),
    series: [
      ...lines.map(({ name, steps }, index) => ({
        type: 'line' as const,
        name,
        color: colorOf(index),
        symbol: 'circle',
        symbolSize: 3,
        data: steps.map(({ at, value }) => [at, value]),
      })),
      ...lines.map(({ name, steps }, index) => ({ ...bandSeries(steps, colorOf(index)), name })),
    ],
  };
}
