import { type Command, Option } from 'commander';
import { BOUNDS } from '../../../engine/kinds/exploit/settings.ts';
import { ASSUMED_DEPTH } from '../../../engine/table/assumed-stacks.ts';
import { wholeNumber } from '../arguments.ts';
import { allowCommandsOption, workersOption } from '../play-flags.ts';
import { pluginOption } from '../plugin-option.ts';
import type { CompareFlags } from './compare.action.ts';
import type { FitFlags } from './fit.action.ts';
import type { ImportFlags } from './import.action.ts';
import type { StatsFlags } from './stats.action.ts';

/** What every command that reads hand histories takes. */
export function readingHistories(command: Command): Command {
  return command
    .argument(
      '<files...>',
      'files or folders of PokerStars, GGPoker, Open Hand History, ACPC or PHH hands',
    )
    .option(
      '--game <file>',
      "for ACPC logs, the dealer's .game file (default: blinds 50/100, stacks of 20000)",
    );
}

const depthOption = (): Option =>
  new Option('--stack-bb <n>', 'the depth of stacks that were not recorded, in big blinds')
    .argParser(wholeNumber(...BOUNDS.stackBb))
    .default(ASSUMED_DEPTH);

const count = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export function addHistoryCommands(program: Command): void {
  readingHistories(program.command('import'))
    .description('convert hand histories to one PHH file')
    .requiredOption('--out <file>', 'the .phhs file to write')
    .option('--json', 'print the counts and each refusal as JSON')
    .action(async (files: string[], options: ImportFlags) => {
      await (await import('./import.action.ts')).importHands(files, options);
    });

  readingHistories(program.command('stats'))
    .description("each recorded player's win rate and statistics")
    .option('--player <name>', 'only this player')
    .option('--top <n>', 'only the n with the most hands (default: 20, and all in JSON)', count)
    .option('--json', 'print the result as JSON')
    .action(async (files: string[], options: StatsFlags) => {
      (await import('./stats.action.ts')).stats(files, options);
    });

  readingHistories(
    program.command('compare').argument('<bot>', "a bundled bot's name, or a .toml file"),
  )
    .description('find where a bot would have played otherwise than a recorded player')
    .option('--player <name>', 'only this player (default: all whose cards are known)')
    .addOption(depthOption())
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'print the result as JSON')
    .action(async (bot: string, files: string[], options: CompareFlags) => {
      await (await import('./compare.action.ts')).compare(bot, files, options);
    });

  readingHistories(program.command('fit'))
    .description('make a bot whose statistics match those of recorded players')
    .requiredOption('--out <file>', 'the .toml file to write')
    .option('--player <name>', 'only this player (default: all, as one population)')
    .option(
      '--hands <n>',
      'hands to play in fitting and checking',
      wholeNumber(10_000, 100_000_000),
      150_000,
    )
    .option('--seed <n>', 'selects their cards', wholeNumber(0, Number.MAX_SAFE_INTEGER), 42)
    .addOption(depthOption())
    .addOption(workersOption())
    .addOption(pluginOption())
    .option('--json', 'print the match as JSON')
    .action(async (files: string[], options: FitFlags) => {
      await (await import('./fit.action.ts')).fit(files, options);
    });
}
