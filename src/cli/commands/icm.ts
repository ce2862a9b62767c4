import type { Command } from 'commander';
import { amounts } from '../arguments.ts';
import type { IcmOptions } from './icm.action.ts';

export function addIcmCommand(program: Command): void {
  program
    .command('icm')
    .description("work out each player's expected prize in a tournament")
    .requiredOption('--stacks <chips>', "each player's chips, such as 5000,3000,2000", amounts)
    .requiredOption('--payouts <prizes>', 'from first place down, such as 50,30,20', amounts)
    .option('--json', 'print the equities as JSON')
    .action(async (options: IcmOptions) => {
      const { printIcm } = await import('./icm.action.ts');
      printIcm(options);
    });
}
