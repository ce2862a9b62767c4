import { renderHtml } from '../reports/html.ts';
import { renderMarkdown } from '../reports/markdown.ts';
import type { ReportFormat } from '../reports/report.ts';
import { configFilesOf } from './kinds.ts';
import { outlineOf } from './outline.ts';
import { commandOf, reportOf, type RunReportInput } from './reports.ts';

/** `print` is HTML with nothing folded away, from which to make a PDF. `stem` is the file's name without its ending. */
export function renderReport(
  input: RunReportInput,
  format: ReportFormat | 'print',
  stem?: string,
): string {
  switch (format) {
    case 'html':
    case 'print':
      return renderHtml(input.results.name, outlineOf(input), format === 'print');
    case 'md':
      return renderMarkdown(outlineOf(input), stem);
    case 'csv':
      return reportOf(input.experiment).csv(input.results);
    case 'json':
      return renderJson(input);
  }
}

function renderJson(input: RunReportInput): string {
  const { experiment, results, engine, createdAt } = input;
  const points = results.kind === 'sweep' ? results.points : [];
  const told = reportOf(experiment);
  const report = {
    question: told.question(results),
    verdict: told.verdict(results),
    // Some results have a `verdict` of their own, in one word.
    verdictText: told.verdict(results),
    conditions: told.conditions(experiment),
    ...results,
    diffs: Object.fromEntries(points.map(({ key }) => [key, input.detailsOf(key).diff])),
    method: told.method(experiment, results),
    engine,
    createdAt,
    command: commandOf(input),
    configs: configFilesOf(experiment),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
