import type { Command } from 'commander';
import { pluginOption } from '../plugin-option.ts';
import type { CheckOptions } from './check.action.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('validate bots, simulations and sweeps without playing them')
    .argument('<files...>', '.toml files')
    .addOption(pluginOption())
    .option('--json', "print every file's faults as JSON")
    .action(async (files: string[], options: CheckOptions) => {
      const { check } = await import('./check.action.ts');
      await check(files, options);
    });
}
