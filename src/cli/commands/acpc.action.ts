import { AcpcPlayer } from '../../../engine/experiments/external/acpc-player.ts';
import { intervalOf } from '../../../engine/math/estimate.ts';
import { formatCount, formatSigned, formatWithMargin } from '../../../engine/reports/numbers.ts';
import { joinDealer } from '../../host/external/join-dealer.ts';
import { loadAcpcGame } from '../../host/histories/acpc-game.ts';
import { loadBot } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { buildByFlags } from '../consent.ts';
import { EXIT } from '../exit-codes.ts';
import { print, printJson, tell } from '../output.ts';
import type { ConsentFlags } from '../play-flags.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface AcpcOptions extends PluginOptions, ConsentFlags {
  readonly game?: string;
  readonly seed: number;
  readonly json?: boolean;
}

export async function playAsClient(
  reference: string,
  dealer: { readonly host: string; readonly port: number },
  { game: file, seed, plugin = [], json, allowCommands }: AcpcOptions,
): Promise<void> {
  const { registry } = await loadPlugins(plugin);
  const bot = buildByFlags(loadBot(reference, '.', registry), registry, { allowCommands });
  const game = loadAcpcGame(file);
  if (game === undefined)
    tell('With no --game, the blinds are taken as 50/100 and stacks as 20000.');

  const player = new AcpcPlayer(bot, seed, game);
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  try {
    await joinDealer(player, dealer, interruption.signal);
  } finally {
    if (player.winRate.observations > 0) printScore(bot.name, player, json);
  }
  if (interruption.signal.aborted) process.exitCode = EXIT.interrupted;
}

function printScore(name: string, { chips, winRate }: AcpcPlayer, json = false): void {
  const { observations: hands, mean: bbPer100 } = winRate;
  const ci95 = intervalOf(winRate);
  if (json) return printJson({ hands, chips, bbPer100, ci95 });
  const rate = `${formatWithMargin(bbPer100, ci95)} bb/100`;
  print(`${name}: ${formatSigned(chips, 0)} chips in ${formatCount(hands)} hands, ${rate}`);
}
