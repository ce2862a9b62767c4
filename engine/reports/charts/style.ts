import type {
  EChartsOption,
  LegendComponentOption,
  XAXisComponentOption,
  YAXisComponentOption,
} from 'echarts';
import type { Verdict } from '../../experiments/results/results.ts';

export type ChartOption = EChartsOption;

/** Better is blue and worse is orange, which stay apart under every common colour blindness. */
export interface ChartPalette {
  readonly background: string;
  readonly text: string;
  readonly muted: string;
  readonly gridLine: string;
  readonly better: string;
  readonly worse: string;
  /** From worse to better, each faint enough to carry `text`. */
  readonly diverging: string[];
  readonly series: readonly string[];
}

export const LIGHT_PALETTE: ChartPalette = {
  background: '#ffffff',
  text: '#1c2330',
  muted: '#5b6577',
  gridLine: '#e3e7ee',
  better: '#1f66d1',
  worse: '#b85000',
  diverging: ['#ee9a4f', '#f1f3f6', '#6fa4f0'],
  series: [
    '#1f66d1',
    '#c25a00',
    '#00876c',
    '#9a4bc0',
    '#8a7400',
    '#c2367a',
    '#5b6577',
    '#0097b8',
    '#5a9400',
    '#7a3b1d',
    '#2b2f8f',
    '#e0362c',
  ],
};

export const DARK_PALETTE: ChartPalette = {
  background: '#171b23',
  text: '#e4e8f0',
  muted: '#9aa4b6',
  gridLine: '#2a303c',
  better: '#6aa9ff',
  worse: '#ffa552',
  diverging: ['#a3530f', '#272c35', '#2563c4'],
  series: [
    '#6aa9ff',
    '#ffa552',
    '#3ccfa8',
    '#c792ea',
    '#e6d05a',
    '#ff86b8',
    '#9aa4b6',
    '#4fe0f5',
    '#a4e05a',
    '#c99a78',
    '#f2f4ff',
    '#ff5f56',
  ],
};

/** The shape says the same as the colour. */
export function markerFor(
  verdict: Verdict,
  palette: ChartPalette,
): { symbol: string; symbolSize: number; symbolRotate: number; itemStyle: { color: string } } {
  const isClear = verdict === 'better' || verdict === 'worse';
  return {
    symbol: isClear ? 'triangle' : 'circle',
    symbolSize: isClear ? 12 : 8,
    symbolRotate: verdict === 'worse' ? 180 : 0,
    itemStyle: { color: isClear ? palette[verdict] : palette.muted },
  };
}

/** `describe` gives the tooltip of the item at an index. It is drawn as text, never as HTML. */
export function baseOption(
  palette: ChartPalette,
  describe: (dataIndex: number, seriesIndex: number) => string,
): ChartOption {
  return {
    animation: false,
    // Without a window, text is laid out by Arial's widths.
    textStyle: { color: palette.text, fontFamily: 'Arial, Helvetica, sans-serif' },
    grid: { left: 64, right: 32, top: 28, bottom: 52 },
    tooltip: {
      trigger: 'item',
      renderMode: 'richText',
      confine: true,
      backgroundColor: palette.background,
      borderColor: palette.muted,
      textStyle: { color: palette.text, fontSize: 12, lineHeight: 18 },
      formatter: (hovered) => {
        const { dataIndex, seriesIndex = 0 } = Array.isArray(hovered) ? hovered[0] : hovered;
        // A word joiner keeps `{a|b}` in a name from being read as the library's own markup.
        return describe(dataIndex, seriesIndex).replaceAll('{', '{\u2060');
      },
    },
  };
}

const LONGEST_NAME = 40;

/** What tells names apart is their values and their ends, so it is paths and middles that are cut. */
export function shortName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const unprefixed = name.replace(/\b[a-z]\w*\.(?=[a-z][\w.]* = )/g, '');
  if (unprefixed.length <= LONGEST_NAME) return unprefixed;
  if (!name.includes(' = ')) return name.replace(/^(.{16}).{2,}(.{22})$/u, '$1…$2');
  return unprefixed
    .replace(/(\w{5})\w{2,}(\w{5} = )/g, '$1…$2')
    .replace(/(= [^=]{10})[^=]{2,}([^=]{10})$/u, '$1…$2');
}

/** It wraps and does not page, because a chart in a file cannot be clicked. */
export function legendOf(palette: ChartPalette): LegendComponentOption {
  return {
    top: 8,
    left: 'center',
    icon: 'roundRect',
    itemHeight: 4,
    itemWidth: 16,
    textStyle: { color: palette.text },
    // Enough for the longest name in a font that is wider than expected.
    itemGap: 28,
    formatter: shortName,
  };
}

type Axis = XAXisComponentOption & YAXisComponentOption;

export function valueAxis(name: string, palette: ChartPalette, extra: object = {}): Axis {
  return {
    type: 'value',
    name,
    nameLocation: 'middle',
    nameGap: 32,
    nameTextStyle: { color: palette.muted },
    axisLabel: { color: palette.muted, hideOverlap: true },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: palette.gridLine } },
    ...extra,
  };
}

export function categoryAxis(
  name: string,
  labels: readonly string[],
  palette: ChartPalette,
  extra: object = {},
): Axis {
  return valueAxis(name, palette, {
    type: 'category',
    data: labels,
    axisLabel: { color: palette.text, hideOverlap: true, formatter: shortName },
    splitLine: { show: false },
    ...extra,
  });
}
