import type { Command } from 'commander';
import type { ReportOptions } from './report.action.ts';

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description("write a run's report")
    .argument('<run>', 'the run folder')
    .requiredOption('--out <file>', 'ending in .html, .csv, .json or .md')
    .option('--json', "print the report's path as JSON")
    .action(async (folder: string, options: ReportOptions) => {
      const { report } = await import('./report.action.ts');
      report(folder, options);
    });
}
