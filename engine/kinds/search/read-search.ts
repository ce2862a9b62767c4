import {
  GAME_KEYS,
  SEARCH_KEYS,
  SEARCH_TABLE_KEYS,
  SWEEP_KEYS,
  type SWEPT_PARAMETER_KEYS,
} from '../../config/experiment-keys.ts';
import type { Game } from '../../config/experiment.ts';
import { LIMITS } from '../../config/limits.ts';
import { gameOf } from '../../config/read/read-game.ts';
import { seatAgainstBaseline } from '../../config/read/read-lineup.ts';
import { readSweptParameters } from '../../config/read/read-swept-parameters.ts';
import type { Reading } from '../../config/read/reading.ts';
import { gameOverPanel, type SweepFile } from '../../config/read/sweep-file.ts';
import { findSetting, listSettings, type Setting } from '../../config/settings.ts';
import { Fields } from '../../config/toml/fields.ts';
import type { Findings } from '../../config/toml/findings.ts';
import { accepts, expectationOf } from '../../config/toml/scalars.ts';
import { quoted } from '../../config/wording.ts';
import type { Search, SearchedParameter, SearchTable } from './experiment.ts';
import { asSearched } from './searched-setting.ts';

type SweepFields = Fields<typeof SWEEP_KEYS>;

const neighbours = { 'under [game]': GAME_KEYS, 'under [sweep]': SWEEP_KEYS };
const SECTION = { keys: SEARCH_KEYS, title: '[search]', neighbours };
const TABLE_SECTION = { keys: SEARCH_TABLE_KEYS, title: '[[search.tables]]', neighbours };

/** A sweep's file that has `[search]`. Undefined if the bot or any parameter is at fault. */
export function readSearch(opened: SweepFile, reading: Reading): Search | undefined {
  const { file, sweep, name, bot, panel, gauntlet } = opened;
  const { findings } = reading;
  file.forbid('stop', 'cannot go with [search], which always spends its budget of hands');
  const table = file.get('search');
  if (table === undefined) return undefined;
  const search = new Fields(table, SECTION, findings);
  refuseGridKeys(sweep, findings);
  if (sweep.has('panel')) search.forbid('tables', 'cannot go with "panel"; keep one of them');
  const tables = sweep.has('panel') ? [] : readTables(search, opened, reading);
  const parameters = readParameters(opened, reading);
  if (bot === undefined || parameters === undefined || (tables.length === 0 && !panel))
    return undefined;
  return {
    kind: 'search',
    name,
    game: panel
      ? gameOverPanel(opened, panel, panel.hands * panel.tables.length, findings)
      : gameOfTables(opened, tables, findings),
    bot,
    method: search.get('method') ?? SEARCH_KEYS.method.default,
    parameters,
    tables,
    ...(panel && { panel }),
    ...(search.get('objective') === 'worst' && { objective: 'worst' as const }),
    ...(gauntlet && { gauntlet }),
  };
}

function gameOfTables(
  { game }: SweepFile,
  tables: readonly SearchTable[],
  findings: Findings,
): Game {
  // The tables share one list of prizes, so the default must suit the smallest.
  const fewestSeats = Math.min(...tables.map(({ stacks }) => stacks.length));
  return { ...gameOf(game, fewestSeats, findings), stacks: tables[0].stacks };
}

function refuseGridKeys(sweep: SweepFields, findings: Findings): void {
  sweep.forbid('challengers', 'cannot go with [search], which makes its own bots');
  if (sweep.get('mode') === 'round_robin') {
    findings.error(sweep.at('mode'), 'a search needs mode = "vs_baseline"');
  }
  if (sweep.get('confirm') === false) {
    findings.error(sweep.at('confirm'), 'a search always ends with a confirmation');
  }
  if (!sweep.has('parameters')) findings.error(sweep.at(), 'a search needs [[sweep.parameters]]');
}

function readTables(
  search: Fields<typeof SEARCH_KEYS>,
  { sweep, game, bot }: SweepFile,
  reading: Reading,
): SearchTable[] {
  const { findings } = reading;
  const tableOf = (fields: Fields<typeof SEARCH_TABLE_KEYS>): SearchTable => {
    const { seats, lineup } = seatAgainstBaseline(fields, game, bot, reading);
    return { stacks: gameOf(game, seats, findings).stacks, lineup };
  };
  if (!search.has('tables')) return [tableOf(sweep)];

  for (const key of ['baseline', 'fillers', 'seats'] as const) {
    sweep.forbid(key, 'cannot go with [[search.tables]]; move it to one of them');
  }
  const listed = search.get('tables') ?? [];
  if (listed.length > LIMITS.searchTables) {
    const message = `a search takes at most ${LIMITS.searchTables} tables, not ${listed.length}`;
    findings.error(search.at('tables'), message);
    return [];
  }
  return listed.map((table) => tableOf(new Fields(table, TABLE_SECTION, findings)));
}

function readParameters(
  { sweep, bot }: SweepFile,
  reading: Reading,
): SearchedParameter[] | undefined {
  const settings = bot ? listSettings(bot, reading.strategies) : [];
  const bounded = readSweptParameters(sweep.get('parameters') ?? [], bot, reading, readBounds);
  return bounded?.map(({ path, values: [from, to] }) => {
    const setting = findSetting(settings, path) as Setting;
    const { declaration, value } = asSearched(setting);
    return {
      path,
      from: Number(from),
      to: Number(to),
      ownValue: Number(value),
      isWhole: declaration.kind === 'integer',
      ...(setting.declaration.kind === 'range' && { isPercentage: true as const }),
    };
  });
}

function readBounds(
  fields: Fields<typeof SWEPT_PARAMETER_KEYS>,
  setting: Setting | undefined,
  { findings }: Reading,
): [from: number, to: number] | undefined {
  const errorsBefore = findings.errorCount;
  for (const key of ['values', 'percent', 'steps'] as const) {
    fields.forbid(key, 'has no meaning in a search, which takes only "from" and "to" as bounds');
  }
  if (setting === undefined) return undefined;
  const { declaration, path, value } = asSearched(setting);
  const rule = `${quoted(path)} must be ${expectationOf(declaration)}`;
  if (!('sweep' in declaration)) {
    findings.error(fields.at('path'), `a search moves only numbers and ranges, and ${rule}`);
    return undefined;
  }
  for (const end of ['from', 'to'] as const) {
    const bound = fields.get(end);
    if (bound === undefined || accepts(declaration, bound)) continue;
    findings.error(fields.at(end), `${rule}, not ${String(bound)}`);
  }
  const from = fields.get('from') ?? Math.min(declaration.sweep[0], Number(value));
  const to = fields.get('to') ?? Math.max(declaration.sweep[1], Number(value));
  if (findings.errorCount === errorsBefore && from >= to) {
    findings.error(fields.at('to', 'from'), `"from" (${from}) must be below "to" (${to})`);
  }
  return findings.errorCount === errorsBefore ? [from, to] : undefined;
}
