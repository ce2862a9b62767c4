import { InputError } from '../../problems/diagnostic.ts';
import { configKindOf } from '../config-kind.ts';
import { GAME_KEYS, TOURNAMENT_KEYS } from '../experiment-keys.ts';
import { opponentsIn, TUNED, type Game, type Panel, type PanelTable } from '../experiment.ts';
import { LIMITS } from '../limits.ts';
import { PANEL_FILE_KEYS, PANEL_TABLE_KEYS } from '../panel-keys.ts';
import { BUNDLED_PANELS } from '../panel.ts';
import { Fields } from '../toml/fields.ts';
import { Findings, type Located } from '../toml/findings.ts';
import { parseToml, type TomlTable } from '../toml/toml-tree.ts';
import { usualGame } from '../usual-game.ts';
import { eitherOf, quoted } from '../wording.ts';
import { claimDistinctName, fittingName } from './distinct-name.ts';
import { readReferencedBot } from './read-bot.ts';
import { namedSeats } from './read-lineup.ts';
import { readTournament, tournamentGame } from './read-tournament.ts';
import { baseNameOf, type Reading } from './reading.ts';

const FILE_SECTION = {
  keys: PANEL_FILE_KEYS,
  title: 'a panel',
  neighbours: { 'under [[tables]]': PANEL_TABLE_KEYS },
};
const TABLE_SECTION = {
  keys: PANEL_TABLE_KEYS,
  title: '[[tables]]',
  neighbours: {
    'at the top of the file': PANEL_FILE_KEYS,
    'under [tables.tournament]': TOURNAMENT_KEYS,
  },
};

/** Undefined if it is at fault. */
export function readPanel(root: TomlTable, reading: Reading): Panel | undefined {
  const { findings } = reading;
  const errorsBefore = findings.errorCount;
  const file = new Fields(root, FILE_SECTION, findings);
  const listed = file.get('tables') ?? [];
  if (listed.length > LIMITS.panelTables) {
    findings.error(
      file.at('tables'),
      `a panel takes at most ${LIMITS.panelTables} tables, not ${listed.length}`,
    );
    return undefined;
  }
  const names = new Set<string>();
  const tables = listed.map((table) => readTable(table, names, reading));
  const odd = tables.findIndex(({ game }) => !game.tournament !== !tables[0].game.tournament);
  if (odd >= 0) {
    const reason = 'their rates could not be pooled';
    findings.error(listed[odd].at, `a panel cannot mix cash games and tournaments: ${reason}`);
  }
  if (findings.errorCount > errorsBefore) return undefined;
  const isUsual = !file.has('hands') && tables[0].game.tournament;
  const hands = isUsual ? TOURNAMENT_KEYS.count.default : (file.get('hands') ?? NaN);
  return { name: file.get('name') ?? baseNameOf(root.at.file), hands, tables };
}

function readTable(table: TomlTable, names: Set<string>, reading: Reading): PanelTable {
  const fields = new Fields(table, TABLE_SECTION, reading.findings);
  const seats = fields.get('seats') ?? PANEL_TABLE_KEYS.seats.default;
  const listed = fields.get('opponents');
  if (listed && (listed.length === 0 || listed.length >= seats)) {
    const most = seats === 2 ? '1 bot' : `1 to ${seats - 1} bots`;
    reading.findings.error(
      fields.at('opponents'),
      `"opponents" must list ${most} at a table of ${seats}, not ${listed.length}`,
    );
  }
  const bots = (listed ?? []).slice(0, seats).map((one) => readReferencedBot(one, reading));
  const lineup = namedSeats([
    TUNED,
    ...Array.from({ length: seats - 1 }, (_, at) => bots[at % bots.length]),
  ]);
  const usualName = [...new Set(opponentsIn(lineup).map(({ name }) => name))].join(', ');
  return {
    name: claimDistinctName(fields.get('name') ?? fittingName(usualName), names),
    weight: fields.get('weight') ?? NaN,
    game: readTableGame(fields, seats, reading.findings),
    lineup,
  };
}

function readTableGame(
  fields: Fields<typeof PANEL_TABLE_KEYS>,
  seats: number,
  findings: Findings,
): Game {
  const tournament = fields.get('tournament');
  if (tournament === undefined) {
    const chipsOf = (key: 'stack_bb' | 'rake_cap_bb'): number =>
      Math.round((fields.get(key) ?? 0) * GAME_KEYS.big_blind.default);
    return usualGame(seats, {
      stacks: Array<number>(seats).fill(chipsOf('stack_bb')),
      rakePercent: fields.get('rake_percent') ?? 0,
      rakeCap: chipsOf('rake_cap_bb'),
    });
  }
  for (const key of ['stack_bb', 'rake_percent', 'rake_cap_bb'] as const) {
    fields.forbid(key, 'has no meaning in a tournament');
  }
  const structure = readTournament(tournament, findings);
  structure.fields.forbid(
    'count',
    'is the same for every table of a panel; set "hands" at the top of the file',
  );
  return usualGame(seats, tournamentGame(structure, seats, findings));
}

/** A bundled panel's name, or a path ending in `.toml`. */
export function readReferencedPanel(
  reference: Located<string> | undefined,
  reading: Reading,
): Panel | undefined {
  if (reference === undefined) return undefined;
  const [{ value, at }, { files, findings }] = [reference, reading];
  const refuse = (message: string): undefined => void findings.error(at, message);
  const isFile = /\.toml$/i.test(value);
  if (!isFile && !BUNDLED_PANELS.includes(value)) {
    return refuse(
      `unknown panel ${quoted(value)}; use a file ending in .toml, or ${eitherOf(BUNDLED_PANELS)}`,
    );
  }
  const file = isFile ? files.resolve(value, at.file) : files.bundledPanel(value);
  let text: string;
  try {
    text = files.read(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse(
      `cannot read the panel file ${JSON.stringify(file)}: ${error.diagnostics[0].message}`,
    );
  }
  const root = parseToml(file, text, findings);
  const kind = (root && configKindOf(root)) ?? 'panel';
  if (kind !== 'panel') return refuse(`${quoted(value)} is a ${kind}, not a panel`);
  return root && readPanel(root, reading);
}
