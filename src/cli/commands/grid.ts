import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { allowCommandsOption, seedOption, workersOption } from '../play-flags.ts';
import { pluginOption } from '../plugin-option.ts';
import type { DecideOptions } from './decide.action.ts';
import type { FlopsOptions } from './flops.action.ts';
import type { GridOptions } from './grid.action.ts';
import type { ServeOptions } from './serve.action.ts';
import type { TestOptions } from './test.action.ts';

const BOT_FLAG = ['--bot <bot>', "a bundled bot's name or a .toml file"] as const;
const OPPONENTS_FLAG = [
  '--opponents <bot>',
  'for a bot that learns: the bot that it has watched, and that fills the other seats',
] as const;

export function addGridCommands(program: Command): void {
  program
    .command('decide')
    .description('show what a bot does with one hand in one spot, and why')
    .argument(
      '[request]',
      'a strategy_grid request in which the actor has hole_cards, or - for standard input',
    )
    .requiredOption(...BOT_FLAG)
    .option(...OPPONENTS_FLAG)
    .option('--batch [file]', 'answer each line of a JSON Lines file ("-" is standard input)')
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'print the decision as JSON')
    .action(async (file: string | undefined, options: DecideOptions) => {
      await (await import('./decide.action.ts')).decide(file, options);
    });

  program
    .command('test')
    .description("check a bot's decisions against spot tests; exit code 1 if one fails")
    .argument('<files...>', '.toml files of [[spots]]')
    .option(BOT_FLAG[0], `${BOT_FLAG[1]}, in place of the one that each file names`)
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'print every outcome as JSON')
    .action(async (files: string[], options: TestOptions) => {
      await (await import('./test.action.ts')).test(files, options);
    });

  program
    .command('grid')
    .description('print what a bot does with every holding, as a strategy_grid response')
    .argument('<request>', 'a JSON file, or - for standard input')
    .requiredOption(...BOT_FLAG)
    .option(...OPPONENTS_FLAG)
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'changes nothing: the response is always JSON')
    .action(async (file: string, options: GridOptions) => {
      const { grid } = await import('./grid.action.ts');
      await grid(file, options);
    });

  program
    .command('flops')
    .description('show what a bot does in one line on every flop, by texture')
    .argument('<request>', 'a strategy_grid request that ends on the flop, or - for standard input')
    .requiredOption(...BOT_FLAG)
    .option(...OPPONENTS_FLAG)
    .option('--sample <n>', 'about this many flops, in place of all 1,755', wholeNumber(10, 1000))
    .addOption(seedOption('selects the sample').default(42))
    .addOption(workersOption())
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .addOption(new Option('--csv', 'print a row for each flop').conflicts('json'))
    .option('--json', 'print the textures and the flops as JSON')
    .action(async (file: string, options: FlopsOptions) => {
      await (await import('./flops.action.ts')).flops(file, options);
    });

  program
    .command('serve')
    .description('answer POST /strategy_grid on 127.0.0.1')
    .requiredOption(...BOT_FLAG)
    .requiredOption('--port <n>', '0 for any free port', wholeNumber(0, 65_535))
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .action(async (options: ServeOptions) => {
      const { serve } = await import('./serve.action.ts');
      await serve(options);
    });
}
