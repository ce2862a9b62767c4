import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { allowCommandsOption } from '../play-flags.ts';
import { pluginOption } from '../plugin-option.ts';
import type { AcpcOptions } from './acpc.action.ts';

export function addAcpcCommand(program: Command): void {
  program
    .command('acpc')
    .description('play a bot as the client of an ACPC dealer')
    .argument('<bot>', "a bundled bot's name or a .toml file")
    .argument('<host>', "the dealer's address")
    .argument('<port>', "the dealer's port for this seat", wholeNumber(1, 65_535))
    .option('--game <file>', "the dealer's .game file (default: blinds 50/100, stacks of 20000)")
    .option('--seed <n>', 'for its mixed decisions', wholeNumber(0, Number.MAX_SAFE_INTEGER), 42)
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'print the result as JSON')
    .action(async (bot: string, host: string, port: number, options: AcpcOptions) => {
      const { playAsClient } = await import('./acpc.action.ts');
      await playAsClient(bot, { host, port }, options);
    });
}
