import type { BotSpec } from '../../strategy/bot-spec.ts';
import {
  GAME_KEYS,
  SWEEP_FILE_KEYS,
  SWEEP_KEYS,
  SWEPT_PARAMETER_KEYS,
  TABLE_GAME_KEYS,
} from '../experiment-keys.ts';
import type { Game, Panel, Player, SweptParameter } from '../experiment.ts';
import { LIMITS } from '../limits.ts';
import { gameAt } from '../panel.ts';
import { Fields } from '../toml/fields.ts';
import { Findings } from '../toml/findings.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { readReferencedBot } from './read-bot.ts';
import { readChallengers } from './read-challengers.ts';
import { gameOf, readGameFields, type GameFields } from './read-game.ts';
import { USUAL_SEATS } from './read-lineup.ts';
import { readReferencedPanel } from './read-panel.ts';
import { readSweptParameters } from './read-swept-parameters.ts';
import { baseNameOf, type Reading } from './reading.ts';

const FILE_SECTION = {
  keys: SWEEP_FILE_KEYS,
  title: 'a sweep',
  neighbours: { 'under [game]': GAME_KEYS, 'under [sweep]': SWEEP_KEYS },
};

const SWEEP_SECTION = {
  keys: SWEEP_KEYS,
  title: '[sweep]',
  neighbours: {
    'under [game]': GAME_KEYS,
    'under [[sweep.parameters]]': SWEPT_PARAMETER_KEYS,
    'at the top of the file': SWEEP_FILE_KEYS,
  },
};

/** What a sweep's file and a search's have in common. */
export interface SweepFile {
  readonly file: Fields<typeof SWEEP_FILE_KEYS>;
  readonly sweep: Fields<typeof SWEEP_KEYS>;
  readonly game: GameFields;
  readonly name: string;
  /** Undefined if it is at fault. */
  readonly bot: BotSpec | undefined;
  /** Present if it is played over a panel, and that is sound. */
  readonly panel?: Panel;
  readonly gauntlet?: Panel;
}

export function openSweepFile(root: TomlTable, reading: Reading): SweepFile | undefined {
  const { findings } = reading;
  const file = new Fields(root, FILE_SECTION, findings);
  const game = readGameFields(file, root, findings);
  const table = file.get('sweep');
  if (table === undefined) return undefined;
  const sweep = new Fields(table, SWEEP_SECTION, findings);
  const bot = readReferencedBot(sweep.located('bot'), reading);
  const panel = readReferencedPanel(sweep.located('panel'), reading);
  const isOfTournaments = panel ? Boolean(panel.tables[0].game.tournament) : file.has('tournament');
  const gauntlet = readGauntlet(sweep, isOfTournaments, reading);
  const opened = { file, sweep, game, bot, name: file.get('name') ?? baseNameOf(root.at.file) };
  if (sweep.has('panel')) refuseOwnTable(opened, findings);
  return { ...opened, ...(panel && { panel }), ...(gauntlet && { gauntlet }) };
}

function readGauntlet(
  sweep: SweepFile['sweep'],
  isOfTournaments: boolean,
  reading: Reading,
): Panel | undefined {
  if (!sweep.has('gauntlet')) sweep.forbid('gauntlet_hands', 'has no meaning without "gauntlet"');
  const panel = readReferencedPanel(sweep.located('gauntlet'), reading);
  if (panel && Boolean(panel.tables[0].game.tournament) !== isOfTournaments) {
    const [game, usual] = isOfTournaments
      ? ['tournaments', 'tournament']
      : ['cash games', 'standard'];
    reading.findings.error(
      sweep.at('gauntlet'),
      `this sweep plays ${game}, so it needs a panel of those, such as "${usual}"`,
    );
  }
  return panel && { ...panel, hands: sweep.get('gauntlet_hands') ?? panel.hands };
}

function refuseOwnTable({ file, sweep, game }: SweepFile, findings: Findings): void {
  const reason = 'cannot go with "panel", whose tables each have their own';
  for (const key of ['baseline', 'fillers', 'seats'] as const) sweep.forbid(key, reason);
  for (const key of TABLE_GAME_KEYS) game.fields.forbid(key, reason);
  file.forbid('tournament', reason);
  file.forbid('stop', 'cannot go with "panel", where every table is played in full');
  if (sweep.get('mode') === 'round_robin')
    findings.error(sweep.at('mode'), 'a panel needs mode = "vs_baseline"');
}

/** The game of a run over a panel: that of its first table, played as `[game]` says. */
export function gameOverPanel(
  { game }: SweepFile,
  panel: Panel,
  usualHands: number,
  findings: Findings,
): Game {
  const own = gameOf(game, USUAL_SEATS, findings);
  return gameAt(panel.tables[0], game.fields.has('hands') ? own : { ...own, hands: usualHands });
}

/** `parameters` and `points` are undefined if the bot or any parameter is at fault. */
export function readPoints(
  { sweep, bot }: SweepFile,
  reading: Reading,
): { challengers: Player[]; parameters?: SweptParameter[]; points?: number } {
  const { findings } = reading;
  const challengers = readChallengers(sweep, reading);
  if (!sweep.has('parameters') && !sweep.has('challengers')) {
    findings.error(
      sweep.at(),
      '[sweep] needs "parameters", or "challengers" to compare whole bots',
    );
  }
  const parameters = sweep.has('challengers')
    ? []
    : readSweptParameters(sweep.get('parameters') ?? [], bot, reading);
  const points = parameters?.reduce((product, { values }) => product * values.length, 1);
  if (points !== undefined && points > LIMITS.sweepPoints) {
    const message = `the grid has ${points} points, above the limit of ${LIMITS.sweepPoints}`;
    findings.error(sweep.at('parameters'), message);
  }

  return { challengers, parameters, points };
}
