import { stringify } from 'smol-toml';
import { type BotSpec, type GroupSpec, isModular } from '../../strategy/bot-spec.ts';
import { externalOf, type ExternalSpec } from '../../strategy/external-program.ts';
import { type Game, type MatchSpec, type StopRule, type Sweep, TUNED } from '../experiment.ts';

export interface ConfigFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** A TOML table that is about to be written. */
export type KeyTable = Record<string, unknown>;

/** The bot with every setting spelt out, so that it owes nothing to defaults or other files. */
export function formatBot(bot: BotSpec): string {
  const external = externalOf(bot);
  const play = external ? { external: externalTable(external) } : groupTable(bot);
  return stringify({ name: bot.name, ...play });
}

/** Gives the path of a bot's file, among those that are being written. */
export type FileOfBot = (bot: BotSpec) => string;

/** Collects a file for each distinct bot. */
export class BotFiles {
  readonly files: ConfigFile[] = [];

  readonly fileOf: FileOfBot = (bot) => {
    const text = formatBot(bot);
    let file = this.files.find((known) => known.text === text);
    if (file === undefined) {
      const words = bot.name.toLowerCase().match(/[a-z0-9_]+/g);
      const stem = words?.join('-').slice(0, 40) ?? 'bot';
      file = { path: `bots/${this.files.length + 1}-${stem}.toml`, text };
      this.files.push(file);
    }
    return file.path;
  };
}

/** The experiment's own file, with the tables that `castOf` adds, and then one for each bot. */
export function experimentFiles(
  path: string,
  { name, game, stop }: Pick<MatchSpec, 'name' | 'game' | 'stop'>,
  castOf: (fileOf: FileOfBot) => KeyTable,
): ConfigFile[] {
  const bots = new BotFiles();
  const text = stringify({
    name,
    game: gameTable(game),
    tournament: tournamentTable(game),
    stop: stop && stopTable(stop),
    ...castOf(bots.fileOf),
  });
  return [{ path, text }, ...bots.files];
}

function groupTable({ voting, strategies }: GroupSpec): KeyTable {
  return {
    voting,
    strategies: strategies.map((spec) => ({
      id: spec.id,
      type: spec.type,
      weight: spec.weight,
      fold_is_not_applicable: spec.foldIsNotApplicable,
      ...(isModular(spec) ? groupTable(spec) : { params: spec.params }),
    })),
  };
}

function externalTable({ program, params }: ExternalSpec): KeyTable {
  const { command, folder, env } = program;
  return {
    command,
    folder,
    reply_seconds: program.replySeconds,
    start_seconds: program.startSeconds,
    match_hands: program.matchHands,
    max_forfeits: program.maxForfeits,
    env,
    params,
  };
}

function stopTable({ minHands, ...rule }: StopRule): KeyTable {
  return { ...rule, min_hands: minHands };
}

export function gameTable(game: Game): KeyTable {
  return {
    seats: game.stacks.length,
    ...(game.tournament === undefined && cashKeys(game)),
    seed: game.seed,
    duplicate: game.duplicate,
    shuffle_seats: game.shuffleSeats,
    luck_correction: game.luckCorrection,
  };
}

function cashKeys(game: Game): KeyTable {
  const { stacks } = game;
  return {
    small_blind: game.smallBlind,
    big_blind: game.bigBlind,
    ante: game.ante,
    big_blind_ante: game.bigBlindAnte,
    straddle: game.straddle,
    rake_percent: game.rakePercent,
    rake_cap: game.rakeCap,
    ...(new Set(stacks).size === 1 ? { stack: stacks[0] } : { stacks }),
    hands: game.hands,
  };
}

function tournamentTable({
  tournament,
  hands: count,
  stacks: [stack],
}: Game): KeyTable | undefined {
  if (tournament === undefined) return undefined;
  const levels = tournament.levels.map(({ smallBlind, bigBlind, ante, bigBlindAnte, hands }) => ({
    small_blind: smallBlind,
    big_blind: bigBlind,
    ante,
    big_blind_ante: bigBlindAnte,
    hands,
  }));
  return {
    count,
    stack,
    payouts: tournament.payouts,
    dead_button: tournament.hasDeadButton,
    levels,
  };
}

export function seatsOf(lineup: Sweep['lineup'], fileOf: FileOfBot): string[] {
  return lineup.map((seat) => (seat === TUNED ? TUNED : fileOf(seat.bot)));
}
