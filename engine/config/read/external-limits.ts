import type { BotSpec } from '../../strategy/bot-spec.ts';
import type { Game } from '../experiment.ts';
import { whyNoSessionsFor } from '../sessions.ts';
import type { Findings } from '../toml/findings.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { quoted } from '../wording.ts';

/** Reports whatever the ACPC protocol could not tell an external bot about the game. */
export function refuseBeyondProtocol(
  game: Game,
  externalBots: readonly BotSpec[],
  root: TomlTable,
  findings: Findings,
): void {
  const bot = externalBots.at(0);
  if (bot === undefined) return;
  const table = root.entries.get('game')?.node;
  const refuse = (what: string, ...keys: string[]): void => {
    const holder = table?.kind === 'table' && !game.tournament ? table : root;
    const at = keys.map((key) => holder.entries.get(key)?.keyAt).find(Boolean) ?? holder.at;
    const reason = `${quoted(bot.name)} is an external bot, and the ACPC protocol has no ${what}`;
    findings.error(at, reason);
  };
  if (game.tournament) return refuse('tournaments', 'tournament');
  if (game.sessionHands !== undefined) {
    const at = table?.kind === 'table' ? table.entries.get('session_hands')?.keyAt : undefined;
    findings.error(at ?? root.at, whyNoSessionsFor(bot));
  }
  if (game.luckMethod !== undefined) {
    const at = table?.kind === 'table' ? table.entries.get('luck_method')?.keyAt : undefined;
    findings.error(
      at ?? root.at,
      `${quoted(bot.name)} is an external bot, so it cannot be asked about the other cards that "${game.luckMethod}" plays`,
    );
  }
  if (game.ante > 0) refuse('antes', 'ante');
  if (game.bigBlindAnte > 0) refuse('antes', 'big_blind_ante');
  if (game.straddle > 0) refuse('straddles', 'straddle');
  if (game.stacks.some((stack) => stack <= game.bigBlind)) {
    refuse('stacks of one big blind or less', 'stacks', 'stack', 'big_blind');
  }
}
