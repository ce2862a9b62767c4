import { Option, type Command } from 'commander';
import { MAX_OPPONENTS, MAX_SAMPLES, MIN_SAMPLES } from '../../../engine/equity/settings.ts';
import { wholeNumber } from '../arguments.ts';
import type { PotentialOptions } from './potential.action.ts';
import type { EquityOptions } from './equity.action.ts';

export function addEquityCommands(program: Command): void {
  const potentialCommand = program
    .command('potential')
    .description("a hand's strength now, and its chances by the river")
    .argument('[hole]', 'two cards, such as AhKh')
    .option('--board <cards>', '3 to 5 cards')
    .option('--range <text>', "each opponent's range (default: random)")
    .option('--opponents <n>', 'how many (default: 1)', wholeNumber(1, MAX_OPPONENTS))
    .option('--counting', 'count, not sample: exact against two opponents, close against more');
  withQueryOptions(potentialCommand, 'deals against several opponents (default: 20000)').action(
    async (hole: string | undefined, options: PotentialOptions) => {
      const { potential } = await import('./potential.action.ts');
      await potential(hole, options);
    },
  );

  const equityCommand = program
    .command('equity')
    .description('all-in equity of ranges against each other')
    .argument('[ranges...]', 'one for each of 2 to 10 players, such as AhKh or "QQ+,AKs"')
    .option('--board <cards>', '3 to 5 cards (default: none)')
    .option('--dead <cards>', 'cards that are out of play')
    .addOption(
      new Option('--exact', 'count every deal, even if that is slow').conflicts('samples'),
    );
  withQueryOptions(equityCommand, 'sample this many deals instead of counting them all').action(
    async (ranges: string[], options: EquityOptions) => {
      const { equity } = await import('./equity.action.ts');
      await equity(ranges, options);
    },
  );
}

function withQueryOptions(command: Command, samplesHelp: string): Command {
  return command
    .option('--samples <n>', samplesHelp, wholeNumber(MIN_SAMPLES, MAX_SAMPLES))
    .option('--seed <n>', 'for sampling (default: 42)', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--batch <file>', 'answer each line of a JSON Lines file ("-" is standard input)')
    .option('--json', 'print the answer as JSON');
}
