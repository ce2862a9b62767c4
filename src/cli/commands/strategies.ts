import type { Command } from 'commander';
import { pluginOption } from '../plugin-option.ts';
import type { StrategiesOptions } from './strategies.action.ts';

export function addStrategiesCommand(program: Command): void {
  program
    .command('strategies')
    .description('list the strategy types with their parameters')
    .argument('[type]', 'show only this type')
    .addOption(pluginOption())
    .option('--json', 'print the list as JSON')
    .action(async (type: string | undefined, options: StrategiesOptions) => {
      const { listStrategies } = await import('./strategies.action.ts');
      await listStrategies(type, options);
    });
}
