import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { allowCommandsOption } from '../play-flags.ts';
import { pluginOption } from '../plugin-option.ts';
import type { DiffFlags } from './diff.action.ts';
import type { HandFlags } from './hand.action.ts';

const TABLE_HELP = 'in a run at several tables, which one (default: the first)';
const countingNumber = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export function addInspectCommands(program: Command): void {
  program
    .command('diff')
    .description("split a sweep point's delta by rule, street and position")
    .argument('<run>', 'the run folder')
    .option('--point <n>', 'its row in the results (default: the leading point)', countingNumber)
    .option('--table <n>', TABLE_HELP, countingNumber)
    .option('--json', 'print the rows as JSON')
    .action(async (folder: string, options: DiffFlags) => {
      const { diff } = await import('./diff.action.ts');
      diff(folder, options);
    });

  program
    .command('hand')
    .description("play one of a run's hands again, and print it as PHH with each decision's reason")
    .argument('<run>', 'the run folder')
    .argument('<number>', 'counting from 1', countingNumber)
    .option('--tournament <n>', 'the tournament that the hand is counted in', countingNumber)
    .option('--point <n>', 'as this sweep point played it', countingNumber)
    .option('--table <n>', TABLE_HELP, countingNumber)
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'print the hand and every policy as JSON')
    .action(async (folder: string, number: number, options: HandFlags) => {
      const { hand } = await import('./hand.action.ts');
      await hand(folder, number, options);
    });
}
