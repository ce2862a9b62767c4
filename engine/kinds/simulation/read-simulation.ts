import { MAX_SEATS } from '../../table/hand-setup.ts';
import { claimDistinctName } from '../../config/read/distinct-name.ts';
import { GAME_KEYS, PLAYER_KEYS, SIMULATION_FILE_KEYS } from '../../config/experiment-keys.ts';
import type { Simulation } from '../../config/experiment.ts';
import { Fields } from '../../config/toml/fields.ts';
import { applyOverrides, overridesIn } from '../../config/read/overrides.ts';
import { readReferencedBot } from '../../config/read/read-bot.ts';
import { agreeOnSeats, gameOf, readGameFields } from '../../config/read/read-game.ts';
import { readStopRule } from '../../config/read/read-stop-rule.ts';
import { baseNameOf, type Reading } from '../../config/read/reading.ts';
import type { TomlTable } from '../../config/toml/toml-tree.ts';
import { quoted } from '../../config/wording.ts';

const neighbours = { 'under [game]': GAME_KEYS };

export function readSimulation(root: TomlTable, reading: Reading): Simulation | undefined {
  const { findings } = reading;
  const section = { keys: SIMULATION_FILE_KEYS, title: 'a simulation', neighbours };
  const fields = new Fields(root, section, findings);
  const game = readGameFields(fields, root, findings);
  const entries = (fields.get('players') ?? []).map(
    (table) => new Fields(table, { keys: PLAYER_KEYS, title: '[[players]]', neighbours }, findings),
  );

  const taken = entries.reduce((sum, entry) => sum + (entry.get('count') ?? NaN), 0);
  const lineup = { value: taken, at: fields.at('players'), wording: 'the players take' };
  const seats = agreeOnSeats(game, taken > 0 ? lineup : undefined, findings);
  // More entries than seats is already a fault, and each may cost several files to read.
  const players = readPlayers(entries.slice(0, MAX_SEATS), reading);
  const stop = readStopRule(fields.get('stop'), findings);
  if (seats === undefined) return undefined;
  const name = fields.get('name') ?? baseNameOf(root.at.file);
  return { kind: 'simulation', name, game: gameOf(game, seats, findings), stop, players };
}

function readPlayers(
  entries: readonly Fields<typeof PLAYER_KEYS>[],
  reading: Reading,
): Simulation['players'] {
  const names = new Set<string>();
  for (const { value, at } of entries.flatMap((entry) => entry.located('name') ?? [])) {
    if (names.has(value)) reading.findings.error(at, `two players are named ${quoted(value)}`);
    names.add(value);
  }
  return entries.flatMap((entry) => {
    const unchanged = readReferencedBot(entry.located('bot'), reading);
    if (unchanged === undefined) return [];
    return {
      name: entry.get('name') ?? claimDistinctName(unchanged.name, names),
      bot: applyOverrides(unchanged, overridesIn(entry.get('overrides')), reading),
      count: entry.get('count') ?? PLAYER_KEYS.count.default,
    };
  });
}
