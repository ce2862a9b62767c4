import type { Experiment } from '../config/experiment.ts';
import type { SubjectDetails } from '../experiments/results/details.ts';
import type { Results } from '../experiments/results/results.ts';
import type { ChartOption } from './charts/style.ts';
import type { Table } from './tables.ts';

/** All that a report is made from. */
export interface ReportInput {
  readonly experiment: Experiment;
  readonly results: Results;
  readonly detailsOf: (key: string) => SubjectDetails;
  /** The files of the plug-ins that the bots need. */
  readonly plugins: readonly string[];
  readonly engine: { readonly version: string; readonly signature: string };
  readonly createdAt: string;
}

/** A report is a list of these. They hold plain text, which each format escapes in its own way. */
export type Block =
  | { readonly kind: 'title' | 'heading' | 'paragraph' | 'verdict'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'table'; readonly table: Table }
  | { readonly kind: 'chart'; readonly option: ChartOption; readonly caption: string }
  | { readonly kind: 'command'; readonly text: string }
  | { readonly kind: 'file'; readonly path: string; readonly text: string };

export const CHART_SIZE = [880, 360] as const;

export const REPORT_FORMATS = ['html', 'csv', 'json', 'md'] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];
