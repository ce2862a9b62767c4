import { stringify } from 'smol-toml';
import { type BotSpec, type GroupSpec, isModular } from '../../strategy/bot-spec.ts';
import { externalOf, type ExternalSpec } from '../../strategy/external-program.ts';
import {
  type Experiment,
  type Game,
  isSearch,
  type SearchSweep,
  type StopRule,
  type Sweep,
  TUNED,
} from '../experiment.ts';

export interface ConfigFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

type Table = Record<string, unknown>;

/** The bot with every setting spelt out, so that it owes nothing to defaults or other files. */
export function formatBot(bot: BotSpec): string {
  const external = externalOf(bot);
  const play = external ? { external: externalTable(external) } : groupTable(bot);
  return stringify({ name: bot.name, ...play });
}

/** Files that read back as this very experiment: its own first, then one for each distinct bot. */
export function configFilesOf(experiment: Experiment): ConfigFile[] {
  const botFiles: ConfigFile[] = [];
  const fileOf = (bot: BotSpec): string => {
    const text = formatBot(bot);
    let file = botFiles.find((known) => known.text === text);
    if (file === undefined) {
      const stem =
        bot.name
          .toLowerCase()
          .match(/[a-z0-9_]+/g)
          ?.join('-')
          .slice(0, 40) ?? 'bot';
      file = { path: `bots/${botFiles.length + 1}-${stem}.toml`, text };
      botFiles.push(file);
    }
    return file.path;
  };
  const cast = isSearch(experiment)
    ? searchTables(experiment, fileOf)
    : experiment.kind === 'sweep'
      ? { sweep: sweepTable(experiment, fileOf) }
      : { players: experiment.players.map((one) => ({ ...one, bot: fileOf(one.bot) })) };
  const text = stringify({
    name: experiment.name,
    game: gameTable(experiment.game),
    tournament: tournamentTable(experiment.game),
    stop: experiment.stop && stopTable(experiment.stop),
    ...cast,
  });
  return [{ path: experimentFileOf(experiment), text }, ...botFiles];
}

export const experimentFileOf = ({ kind }: Experiment): string => `${kind}.toml`;

function groupTable({ voting, strategies }: GroupSpec): Table {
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

function externalTable({ program, params }: ExternalSpec): Table {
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

function stopTable({ minHands, ...rule }: StopRule): Table {
  return { ...rule, min_hands: minHands };
}

function gameTable(game: Game): Table {
  return {
    seats: game.stacks.length,
    ...(game.tournament === undefined && cashKeys(game)),
    seed: game.seed,
    duplicate: game.duplicate,
    shuffle_seats: game.shuffleSeats,
    luck_correction: game.luckCorrection,
  };
}

function cashKeys(game: Game): Table {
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

function tournamentTable({ tournament, hands: count, stacks: [stack] }: Game): Table | undefined {
  if (tournament === undefined) return undefined;
  const levels = tournament.levels.map(({ smallBlind, bigBlind, ante, bigBlindAnte, hands }) => ({
    small_blind: smallBlind,
    big_blind: bigBlind,
    ante,
    big_blind_ante: bigBlindAnte,
    hands,
  }));
  return { count, stack, payouts: tournament.payouts, levels };
}

function seatsOf({ lineup }: Pick<Sweep, 'lineup'>, fileOf: (bot: BotSpec) => string): string[] {
  return lineup.map((seat) => (seat === TUNED ? TUNED : fileOf(seat.bot)));
}

function searchTables({ game, bot, search }: SearchSweep, fileOf: (bot: BotSpec) => string): Table {
  const parameters = search.parameters.map(({ path, from, to }) => ({ path, from, to }));
  return {
    // Each table gives its own size.
    game: { ...gameTable(game), seats: undefined },
    sweep: { bot: fileOf(bot), parameters },
    search: {
      method: search.method,
      tables: search.tables.map((table) => ({ seats: seatsOf(table, fileOf) })),
    },
  };
}

function sweepTable(sweep: Sweep, fileOf: (bot: BotSpec) => string): Table {
  const bot = fileOf(sweep.bot);
  const lineup = seatsOf(sweep, fileOf);
  return {
    mode: sweep.mode,
    bot,
    [sweep.mode === 'vs_baseline' ? 'seats' : 'fillers']: lineup,
    confirm: sweep.confirm,
    ...(sweep.challengers.length > 0
      ? { challengers: sweep.challengers.map((challenger) => fileOf(challenger.bot)) }
      : { parameters: sweep.parameters.map(({ path, values }) => ({ path, values })) }),
  };
}
