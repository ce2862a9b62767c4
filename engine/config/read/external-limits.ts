import type { BotSpec } from '../../strategy/bot-spec.ts';
import { externalOf } from '../../strategy/external-program.ts';
import { type Experiment, TUNED } from '../experiment.ts';
import type { Findings } from '../toml/findings.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { quoted } from '../wording.ts';

/** Every bot of the experiment that another program plays, before any swept value is set. */
export function externalBotsOf(experiment: Experiment): BotSpec[] {
  const isExternal = (bot: BotSpec): boolean => externalOf(bot) !== undefined;
  if (experiment.kind === 'simulation') {
    return experiment.players.map(({ bot }) => bot).filter(isExternal);
  }
  const { bot, challengers, search } = experiment;
  const seats = (search?.tables ?? [experiment]).flatMap(({ lineup }) => lineup);
  const others = [...challengers, ...seats].flatMap((seat) => (seat === TUNED ? [] : seat.bot));
  return [bot, ...others].filter(isExternal);
}

export function hasExternalBots(experiment: Experiment): boolean {
  return externalBotsOf(experiment).length > 0;
}

/** Reports whatever the ACPC protocol could not tell an external bot about the game. */
export function refuseBeyondProtocol(
  experiment: Experiment,
  root: TomlTable,
  findings: Findings,
): void {
  const bot = externalBotsOf(experiment).at(0);
  if (bot === undefined) return;
  const { game } = experiment;
  const table = root.entries.get('game')?.node;
  const refuse = (what: string, ...keys: string[]): void => {
    const holder = table?.kind === 'table' && !game.tournament ? table : root;
    const at = keys.map((key) => holder.entries.get(key)?.keyAt).find(Boolean) ?? holder.at;
    const reason = `${quoted(bot.name)} is an external bot, and the ACPC protocol has no ${what}`;
    findings.error(at, reason);
  };
  if (game.tournament) return refuse('tournaments', 'tournament');
  if (game.ante > 0) refuse('antes', 'ante');
  if (game.bigBlindAnte > 0) refuse('antes', 'big_blind_ante');
  if (game.straddle > 0) refuse('straddles', 'straddle');
  if (game.stacks.some((stack) => stack <= game.bigBlind)) {
    refuse('stacks of one big blind or less', 'stacks', 'stack', 'big_blind');
  }
}
