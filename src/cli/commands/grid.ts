import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { pluginOption } from '../plugin-option.ts';
import type { GridOptions } from './grid.action.ts';
import type { ServeOptions } from './serve.action.ts';

const BOT_FLAG = ['--bot <bot>', "a bundled bot's name or a .toml file"] as const;

export function addGridCommands(program: Command): void {
  program
    .command('grid')
    .description('print what a bot does with every holding, as a strategy_grid response')
    .argument('<request>', 'a JSON file, or - for standard input')
    .requiredOption(...BOT_FLAG)
    .addOption(pluginOption())
    .option('--json', 'changes nothing: the response is always JSON')
    .action(async (file: string, options: GridOptions) => {
      const { grid } = await import('./grid.action.ts');
      await grid(file, options);
    });

  program
    .command('serve')
    .description('answer POST /strategy_grid on 127.0.0.1')
    .requiredOption(...BOT_FLAG)
    .requiredOption('--port <n>', '0 for any free port', wholeNumber(0, 65_535))
    .addOption(pluginOption())
    .action(async (options: ServeOptions) => {
      const { serve } = await import('./serve.action.ts');
      await serve(options);
    });
}
