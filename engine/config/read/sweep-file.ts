import type { BotSpec } from '../../strategy/bot-spec.ts';
import {
  GAME_KEYS,
  SWEEP_FILE_KEYS,
  SWEEP_KEYS,
  SWEPT_PARAMETER_KEYS,
} from '../experiment-keys.ts';
import { Fields } from '../toml/fields.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { readReferencedBot } from './read-bot.ts';
import { type GameFields, readGameFields } from './read-game.ts';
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
}

export function openSweepFile(root: TomlTable, reading: Reading): SweepFile | undefined {
  const { findings } = reading;
  const file = new Fields(root, FILE_SECTION, findings);
  const game = readGameFields(file, root, findings);
  const table = file.get('sweep');
  if (table === undefined) return undefined;
  const sweep = new Fields(table, SWEEP_SECTION, findings);
  const bot = readReferencedBot(sweep.located('bot'), reading);
  return { file, sweep, game, bot, name: file.get('name') ?? baseNameOf(root.at.file) };
}
