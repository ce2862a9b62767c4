import type { Command } from 'commander';
import { TRAINING_LIMITS } from '../../../engine/training/plan.ts';
import { wholeNumber } from '../arguments.ts';
import { handsOption, seedOption, withStartFlags } from '../play-flags.ts';
import type { FileFlags } from './play.action.ts';

export function addTrainCommand(program: Command): void {
  const command = program
    .command('train')
    .description('train a bot by self-play, and measure its strength on the way')
    .argument('<training>', "the training's .toml file")
    .option(
      '--iterations <n>',
      "how long to train, in place of the file's",
      wholeNumber(...TRAINING_LIMITS.iterations),
    )
    .addOption(handsOption("hands for each measure of its strength, in place of the file's"))
    .addOption(seedOption("in place of the file's"))
    .addHelpText(
      'after',
      '\nWith --queue, the training stays on this machine and only the measures go to the queue.',
    );
  withStartFlags(command).action(async (file: string, options: FileFlags) => {
    await (await import('./play.action.ts')).start('train', file, options);
  });
}
