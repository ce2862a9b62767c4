import { configFilesOf } from '../config/write/write-config.ts';
import { renderCsv } from './csv.ts';
import { renderHtml } from './html.ts';
import { renderMarkdown } from './markdown.ts';
import { commandOf, methodOf } from './method.ts';
import { outlineOf } from './outline.ts';
import type { ReportFormat, ReportInput } from './report.ts';
import { questionOf, verdictOf } from './verdict.ts';

/** `print` is HTML with nothing folded away, from which to make a PDF. */
export function renderReport(input: ReportInput, format: ReportFormat | 'print'): string {
  switch (format) {
    case 'html':
    case 'print':
      return renderHtml(input.results.name, outlineOf(input), format === 'print');
    case 'md':
      return renderMarkdown(outlineOf(input));
    case 'csv':
      return renderCsv(input.results);
    case 'json':
      return renderJson(input);
  }
}

function renderJson(input: ReportInput): string {
  const { experiment, results, engine, createdAt } = input;
  const points = results.kind === 'sweep' ? results.points : [];
  const report = {
    question: questionOf(results),
    verdict: verdictOf(results),
    ...results,
    diffs: Object.fromEntries(points.map(({ key }) => [key, input.detailsOf(key).diff])),
    method: methodOf(experiment, results),
    engine,
    createdAt,
    command: commandOf(input),
    configs: configFilesOf(experiment),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
