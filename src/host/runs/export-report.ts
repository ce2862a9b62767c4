import { mkdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { outlineOf } from '../../../engine/kinds/outline.ts';
import { renderReport } from '../../../engine/kinds/render-report.ts';
import type { RunReportInput } from '../../../engine/kinds/reports.ts';
import { chartFilesOf } from '../../../engine/reports/markdown.ts';
import { REPORT_FORMATS, type ReportFormat } from '../../../engine/reports/report.ts';
import { replaceFile } from '../files/replace-file.ts';
import { fileError, onFile } from '../files/text-files.ts';
import { manifestFileOf } from './run-folder.ts';
import type { Run } from './run.ts';

/** Writes a run's report in the format that the file's ending names. */
export function exportReport(run: Run, file: string): void {
  if (resolve(file) === manifestFileOf(run.folder)) {
    throw fileError(file, 'this file is part of the run; choose another name for the report');
  }
  const [input, format, stem] = [reportInputOf(run), formatOf(file), basename(file, extname(file))];
  const text = renderReport(input, format, stem);
  const charts = format === 'md' ? chartFilesOf(outlineOf(input), stem) : [];
  onFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    for (const [name, svg] of charts) replaceFile(join(dirname(file), name), svg);
    replaceFile(file, text);
  });
}

export function reportInputOf(run: Run): RunReportInput {
  const { experiment, engine, createdAt } = run.manifest;
  const plugins = run.manifest.plugins.map(({ file }) => file);
  const detailsOf: RunReportInput['detailsOf'] = (key, table) => run.details(key, table);
  return { experiment, engine, createdAt, plugins, results: run.results(), detailsOf };
}

function formatOf(file: string): ReportFormat {
  const ending = extname(file).slice(1).toLowerCase();
  const format = REPORT_FORMATS.find((known) => known === ending);
  if (format !== undefined) return format;
  const endings = REPORT_FORMATS.map((known) => `.${known}`).join(', ');
  throw fileError(file, `a report's file name must end in one of ${endings}`);
}
