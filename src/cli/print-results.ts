import { existsSync } from 'node:fs';
import type { Results } from '../../engine/kinds/kinds.ts';
import { reportOf } from '../../engine/kinds/reports.ts';
import { reproducibilityNoteOf, stopNoteOf } from '../../engine/reports/method.ts';
import { foundBotFileOf } from '../host/runs/run-folder.ts';
import type { Run } from '../host/runs/run.ts';
import { printParagraphs } from './output.ts';

export function printResults(run: Run, results: Results): void {
  const { experiment, folder } = run;
  const report = reportOf(experiment);
  const hasFoundBot = results.complete && existsSync(foundBotFileOf(folder));
  const paragraphs = [
    ...report.summary(results),
    ...results.warnings,
    stopNoteOf(results),
    reproducibilityNoteOf(results),
    `${report.verdict(results)}\n${report.conditions(experiment)}`,
    hasFoundBot &&
      `The ${experiment.kind === 'training' ? 'trained' : 'found'} bot is ${foundBotFileOf(folder)}`,
    `Signature ${results.signature}, saved in ${folder}`,
  ];
  printParagraphs(paragraphs);
}
