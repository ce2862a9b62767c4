import type { Simulation } from '../../config/experiment.ts';
import { claimDistinctName } from '../../config/read/distinct-name.ts';
import { gameWithSessions } from '../../config/sessions.ts';
import { usualGame } from '../../config/usual-game.ts';
import { sum } from '../../math/sum.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import type { StrategyDescription } from '../../strategy/registry.ts';

/** Bundled bots, with the seats that each takes. */
export const USUAL_OPPONENTS = [
  ['cash_gen3', 1],
  ['cash_gen2_v4', 2],
  ['cash_gen1', 2],
] as const;

/** The simulation for a bot that is run by itself. */
export function atUsualTable(
  bot: BotSpec,
  opponents: readonly { readonly bot: BotSpec; readonly count: number }[],
  strategies: readonly StrategyDescription[],
): Simulation {
  const names = new Set<string>();
  const players = [{ bot, count: 1 }, ...opponents].map((player) => ({
    name: claimDistinctName(player.bot.name, names),
    ...player,
  }));
  const game = usualGame(sum(players.map(({ count }) => count)));
  return {
    kind: 'simulation',
    name: bot.name,
    game: gameWithSessions(game, [bot], { strategies }),
    players,
  };
}
