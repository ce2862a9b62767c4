import { type Command, InvalidArgumentError } from 'commander';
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

function amounts(text: string): number[] {
  return text.split(',').map((item, index) => {
    const isNumber = /^(\d[\d_]*\.?\d*|\.\d+)(e\d+)?$/i.test(item.trim());
    const amount = isNumber ? Number(item.replaceAll('_', '')) : NaN;
    if (amount <= Number.MAX_SAFE_INTEGER) return amount;
    const fault = isNumber ? 'is too large' : 'must be a number, 0 or more';
    throw new InvalidArgumentError(`Item ${index + 1}, "${item}", ${fault}.`);
  });
}
