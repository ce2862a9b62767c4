import { type Command, Option } from 'commander';
import { allowCommandsOption, workersOption } from '../play-flags.ts';
import { pluginOption } from '../plugin-option.ts';
import type { ExportFlags } from './export.action.ts';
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

  program
    .command('export')
    .description('write a row for each hand and seat of a run, by playing its hands again')
    .argument('<run>', 'the run folder')
    .requiredOption('--out <file>', 'ending in .csv or .jsonl')
    .option('--decisions', 'a row for each decision instead, as training data in .jsonl')
    .addOption(
      new Option('--player <name>', "only this player's decisions").implies({ decisions: true }),
    )
    .addOption(workersOption())
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', "print the file's path and its number of rows as JSON")
    .action(async (folder: string, options: ExportFlags) => {
      const { exportRows } = await import('./export.action.ts');
      await exportRows(folder, options);
    });
}
