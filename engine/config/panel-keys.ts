import { NAME_KEY } from './bot-keys.ts';
import { EXPERIMENT_KEYS, GAME_KEYS } from './experiment-keys.ts';
import { LIMITS } from './limits.ts';
import type { Keys } from './toml/keys.ts';

const BIG_BLINDS = { kind: 'number', max: LIMITS.chips / GAME_KEYS.big_blind.default } as const;

export const PANEL_TABLE_KEYS = {
  name: { kind: 'name', help: 'The name shown in results; by default its opponents.' },
  opponents: {
    kind: 'list',
    item: { kind: 'bot' },
    required: true,
    help: 'Bots cycled over the seats beside the one that is judged.',
  },
  seats: { ...GAME_KEYS.seats, default: 6, help: 'The size of the table.' },
  stack_bb: { ...BIG_BLINDS, min: 2, default: 100, help: "Every seat's stack, in big blinds." },
  rake_percent: GAME_KEYS.rake_percent,
  rake_cap_bb: {
    ...BIG_BLINDS,
    min: 0,
    default: 0,
    help: 'The most raked from one hand, in big blinds; 0 for no cap.',
  },
  weight: {
    kind: 'number',
    min: 0.001,
    max: 1000,
    default: 1,
    help: 'How much it counts in the pooled result.',
  },
  tournament: {
    ...EXPERIMENT_KEYS.tournament,
    help: 'Play single-table tournaments at this table.',
  },
} as const satisfies Keys;

export const PANEL_FILE_KEYS = {
  name: NAME_KEY,
  hands: {
    ...GAME_KEYS.hands,
    help: 'Hands, or tournaments, at each table, unless a run says otherwise.',
  },
  tables: {
    kind: 'tables',
    keys: PANEL_TABLE_KEYS,
    required: true,
    help: 'Where a bot is judged.',
  },
} as const satisfies Keys;
