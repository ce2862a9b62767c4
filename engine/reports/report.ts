/**
 * Reports turn results into words, tables and charts, once, for the terminal, the app and exported
 * files alike. This folder has what the kinds of run share. A report is a list of blocks of plain
 * text, and a chart is plain data, so only the last step knows of HTML, Markdown or ECharts.
 */

import type { SubjectDetails } from '../experiments/results/details.ts';
import type { ChartOption } from './charts/style.ts';
import type { Table } from './tables.ts';

/** All that a report is made from. */
export interface ReportInput<Given, Results> {
  readonly experiment: Given;
  readonly results: Results;
  /** Of a player or point. `table` counts from 0. */
  readonly detailsOf: (key: string, table?: number) => SubjectDetails;
  /** The files of the plug-ins that the bots need. */
  readonly plugins: readonly string[];
  readonly engine: { readonly version: string; readonly signature: string };
  readonly createdAt: string;
}

export interface Chart {
  readonly kind: 'chart';
  readonly option: ChartOption;
  readonly caption: string;
  /** In pixels, if it needs more than most. */
  readonly height?: number;
}

/** A report is a list of these. They hold plain text, which each format escapes in its own way. */
export type Block =
  | { readonly kind: 'title' | 'heading' | 'paragraph' | 'verdict'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'table'; readonly table: Table }
  | Chart
  | { readonly kind: 'command'; readonly text: string }
  | { readonly kind: 'file'; readonly path: string; readonly text: string };

export const heading = (text: string): Block => ({ kind: 'heading', text });

export const paragraph = (text: string): Block => ({ kind: 'paragraph', text });

export const tableBlock = (table: Table): Block => ({ kind: 'table', table });

export const CHART_SIZE = [880, 360] as const;

export const sizeOfChart = ({ height = CHART_SIZE[1] }: Chart): [number, number] => [
  CHART_SIZE[0],
  height,
];

export const REPORT_FORMATS = ['html', 'csv', 'json', 'md'] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];
