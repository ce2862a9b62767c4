import { type Command, Option } from 'commander';
import { LIMITS } from '../../../engine/config/limits.ts';
import { BOUNDS } from '../../../engine/kinds/exploit/settings.ts';
import { MAX_SEATS, MIN_SEATS } from '../../../engine/table/hand-setup.ts';
import { wholeNumber } from '../arguments.ts';
import { failIfWorseOption, handsOption, seedOption, withStartFlags } from '../play-flags.ts';
import type { GauntletFlags, LeagueFlags } from './panel-runs.action.ts';

const loadActions = (): Promise<typeof import('./panel-runs.action.ts')> =>
  import('./panel-runs.action.ts');

const BOT_HELP = "a bundled bot's name, or a .toml file";

const sessionOption = (): Option =>
  new Option(
    '--session-hands <n>',
    'hands over which bots remember, or 0 for no memory (default: 1,000 if a bot learns)',
  ).argParser(wholeNumber(0, LIMITS.sessionHands));

export function addPanelCommands(program: Command): void {
  const gauntlet = program
    .command('gauntlet')
    .description('play a bot, or a change against its baseline, at every table of a panel')
    .argument('<bot>', BOT_HELP)
    .option('--against <bot>', 'the baseline, which plays the same deals')
    .option('--panel <panel>', 'standard, tournament, or a .toml file', 'standard')
    .addOption(handsOption("hands, or tournaments, at each table (default: the panel's)"))
    .addOption(sessionOption())
    .addOption(seedOption('selects the cards'))
    .addOption(failIfWorseOption());
  withStartFlags(gauntlet).action(async (bot: string, options: GauntletFlags) => {
    await (await loadActions()).runGauntlet(bot, options);
  });

  const league = program
    .command('league')
    .description('rank any number of bots, and play each pair')
    .argument('<bots...>', `each ${BOT_HELP}`)
    .option(
      '--seats <n>',
      'the size of the table (default: one for each bot, up to 6)',
      wholeNumber(MIN_SEATS, MAX_SEATS),
    )
    .option(
      '--stack-bb <n>',
      'every stack, in big blinds (default: 100)',
      wholeNumber(...BOUNDS.stackBb),
    )
    .addOption(handsOption('hands for each bot (default: 10,000)'))
    .addOption(sessionOption())
    .addOption(seedOption('selects the cards'));
  withStartFlags(league).action(async (bots: string[], options: LeagueFlags) => {
    await (await loadActions()).runLeague(bots, options);
  });
}
