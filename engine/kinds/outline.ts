import { type Block, heading, paragraph } from '../reports/report.ts';
import { configFilesOf } from './kinds.ts';
import { commandOf, reportOf, type RunReportInput } from './reports.ts';

/** What a report says, in order, whatever its format. */
export function outlineOf(input: RunReportInput): Block[] {
  const { experiment, results } = input;
  const report = reportOf(experiment);
  return [
    { kind: 'title', text: results.name },
    paragraph(report.question(results)),
    { kind: 'verdict', text: report.verdict(results) },
    paragraph(report.conditions(experiment)),
    ...results.warnings.map(paragraph),
    ...report.findings(input),
    heading('Method'),
    { kind: 'list', items: report.method(experiment, results) },
    ...reproductionBlocks(input),
  ];
}

function reproductionBlocks(input: RunReportInput): Block[] {
  const { experiment, results, engine, createdAt } = input;
  const facts = [
    `Seed ${results.seed}; signature ${results.signature}.`,
    `Holdem Lab ${engine.version}, engine ${engine.signature}; started ${createdAt}.`,
  ];
  return [
    heading('Reproduce it'),
    { kind: 'list', items: facts },
    { kind: 'paragraph', text: "In the run's folder, or beside a copy of the files below:" },
    { kind: 'command', text: commandOf(input) },
    ...configFilesOf(experiment).map(({ path, text }): Block => ({
      kind: 'file',
      path: `config/${path}`,
      text,
    })),
  ];
}
