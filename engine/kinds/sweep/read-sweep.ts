import {
  GAME_KEYS,
  SWEEP_FILE_KEYS,
  SWEEP_KEYS,
  SWEPT_PARAMETER_KEYS,
} from '../../config/experiment-keys.ts';
import type { Sweep } from '../../config/experiment.ts';
import { Fields } from '../../config/toml/fields.ts';
import { LIMITS } from '../../config/limits.ts';
import { readReferencedBot } from '../../config/read/read-bot.ts';
import { gameOf, readGameFields } from '../../config/read/read-game.ts';
import { readChallengers } from '../../config/read/read-challengers.ts';
import { seatAgainstBaseline, seatRoundRobin } from '../../config/read/read-lineup.ts';
import { readSearch } from '../search/read-search.ts';
import { readStopRule } from '../../config/read/read-stop-rule.ts';
import { readSweptParameters } from '../../config/read/read-swept-parameters.ts';
import { baseNameOf, type Reading } from '../../config/read/reading.ts';
import type { TomlTable } from '../../config/toml/toml-tree.ts';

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

const NO_GRID = { mode: 'vs_baseline', confirm: true, parameters: [], challengers: [] } as const;

export function readSweep(root: TomlTable, reading: Reading): Sweep | undefined {
  const { findings } = reading;
  const file = new Fields(root, FILE_SECTION, findings);
  const gameFields = readGameFields(file, root, findings);
  const table = file.get('sweep');
  if (table === undefined) return undefined;

  const sweep = new Fields(table, SWEEP_SECTION, findings);
  const bot = readReferencedBot(sweep.located('bot'), reading);
  const name = file.get('name') ?? baseNameOf(root.at.file);
  if (file.has('search')) {
    file.forbid('stop', 'cannot go with [search], which always spends its budget of hands');
    const asked = file.get('search');
    const search = asked && readSearch(asked, { sweep, game: gameFields, bot }, reading);
    if (bot === undefined || search === undefined) return undefined;
    const [{ stacks, lineup }] = search.tables;
    // The tables share one list of prizes, so the default must suit the smallest.
    const fewestSeats = Math.min(...search.tables.map((one) => one.stacks.length));
    const game = { ...gameOf(gameFields, fewestSeats, findings), stacks };
    return { kind: 'sweep', name, game, ...NO_GRID, bot, lineup, search };
  }

  const challengers = readChallengers(sweep, reading);
  if (!sweep.has('parameters') && !sweep.has('challengers')) {
    findings.error(table.at, '[sweep] needs "parameters", or "challengers" to compare whole bots');
  }
  const parameters = sweep.has('challengers')
    ? []
    : readSweptParameters(sweep.get('parameters') ?? [], bot, reading);
  const points = parameters?.reduce((product, { values }) => product * values.length, 1);
  if (points !== undefined && points > LIMITS.sweepPoints) {
    const message = `the grid has ${points} points, above the limit of ${LIMITS.sweepPoints}`;
    findings.error(sweep.at('parameters'), message);
  }

  const mode = sweep.get('mode') ?? SWEEP_KEYS.mode.default;
  const { seats, lineup } =
    mode === 'round_robin'
      ? seatRoundRobin(sweep, gameFields, challengers.length > 0 ? undefined : points, reading)
      : seatAgainstBaseline(sweep, gameFields, bot, reading);
  const game = gameOf(gameFields, seats, findings);
  if (mode === 'round_robin' && seats > 2 && gameFields.fields.get('shuffle_seats') === false) {
    const message =
      'without shuffled seats each point keeps its neighbours, which biases the deltas';
    findings.warn(gameFields.fields.at('shuffle_seats'), message);
  }
  const stop = readStopRule(file.get('stop'), findings);
  const confirm = sweep.get('confirm') === true;
  if (bot === undefined || parameters === undefined) return undefined;
  return { kind: 'sweep', name, game, stop, mode, confirm, bot, parameters, challengers, lineup };
}
