import { stringify } from 'smol-toml';
import { isModular, type BotSpec, type GroupSpec, type LeafSpec } from '../../strategy/bot-spec.ts';
import { externalOf, type ExternalSpec } from '../../strategy/external-program.ts';
import { isServed } from '../../strategy/served-spec.ts';
import {
  opponentsIn,
  TUNED,
  type Game,
  type MatchSpec,
  type Panel,
  type PanelTable,
  type StopRule,
  type Sweep,
} from '../experiment.ts';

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

/** Gives the path of a panel's file, which it writes under that name. */
export type FileOfPanel = (stem: string, panel: Panel) => string;

/** Collects a file for each distinct bot, and for each panel. */
export class BotFiles {
  readonly files: ConfigFile[] = [];

  readonly panelFileOf: FileOfPanel = (stem, { name, hands, tables }) => {
    const text = stringify({
      name,
      hands,
      tables: tables.map((one) => panelTable(one, this.fileOf)),
    });
    this.files.unshift({ path: `${stem}.toml`, text });
    return `${stem}.toml`;
  };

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
  castOf: (fileOf: FileOfBot, panelFileOf: FileOfPanel) => KeyTable,
): ConfigFile[] {
  const bots = new BotFiles();
  const text = stringify({
    name,
    game: gameTable(game),
    tournament: tournamentTable(game),
    stop: stop && stopTable(stop),
    ...castOf(bots.fileOf, bots.panelFileOf),
  });
  return [{ path, text }, ...bots.files];
}

function panelTable({ name, weight, game, lineup }: PanelTable, fileOf: FileOfBot): KeyTable {
  const { stacks, bigBlind, rakePercent, rakeCap } = game;
  const stakes = game.tournament
    ? { tournament: { ...tournamentTable(game), count: undefined } }
    : {
        stack_bb: stacks[0] / bigBlind,
        rake_percent: rakePercent,
        rake_cap_bb: rakeCap / bigBlind,
      };
  const opponents = opponentsIn(lineup).map(({ bot }) => fileOf(bot));
  return { name, opponents, seats: stacks.length, weight, ...stakes };
}

/** In place of the tables that describe one game, for a file whose panel has the games. */
export function overPanelTables({
  hands,
  seed,
  duplicate,
  shuffleSeats,
  luckCorrection,
  luckMethod,
  sessionHands,
}: Game): KeyTable {
  const game = {
    hands,
    seed,
    duplicate,
    shuffle_seats: shuffleSeats,
    luck_correction: luckCorrection,
    luck_method: luckMethod,
    session_hands: sessionHands,
  };
  return { game, tournament: undefined };
}

/** The keys of `[sweep]` that say what is compared. */
export function pointKeys(
  { challengers, parameters }: Pick<Sweep, 'challengers' | 'parameters'>,
  fileOf: FileOfBot,
): KeyTable {
  return challengers.length > 0
    ? { challengers: challengers.map(({ bot }) => fileOf(bot)) }
    : { parameters: parameters.map(({ path, values }) => ({ path, values })) };
}

function groupTable({ voting, strategies }: GroupSpec): KeyTable {
  return {
    voting,
    strategies: strategies.map((spec) => ({
      id: spec.id,
      type: spec.type,
      weight: spec.weight,
      fold_is_not_applicable: spec.foldIsNotApplicable,
      ...(isModular(spec) ? groupTable(spec) : leafKeys(spec)),
    })),
  };
}

function leafKeys(leaf: LeafSpec): KeyTable {
  const { params } = leaf;
  if (!isServed(leaf)) return { params };
  const { replySeconds: reply_seconds, ...source } = leaf.source;
  if ('url' in source) return { ...source, reply_seconds };
  const { startSeconds: start_seconds, ...program } = source;
  return { ...program, reply_seconds, start_seconds, params };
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
    luck_method: game.luckMethod,
    session_hands: game.sessionHands,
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
