import { MAX_SEATS, MIN_SEATS } from '../table/hand-setup.ts';
import { NAME_KEY, OVERRIDES_KEY } from './bot-keys.ts';
import type { Keys } from './toml/keys.ts';
import { LIMITS } from './limits.ts';

const CHIPS = { kind: 'integer', min: 0, max: LIMITS.chips } as const;
const SOME_CHIPS = { ...CHIPS, min: 1 } as const;
const ANY_NUMBER = { kind: 'number', min: -Infinity, max: Infinity } as const;

export const GAME_KEYS = {
  seats: {
    kind: 'integer',
    min: MIN_SEATS,
    max: MAX_SEATS,
    help: 'The size of the table; by default it follows from the players.',
  },
  small_blind: { ...CHIPS, default: 50, help: 'The small blind, in chips.' },
  big_blind: { ...SOME_CHIPS, default: 100, help: 'The big blind, in chips.' },
  ante: { ...CHIPS, default: 0, help: 'The chips that every seat antes.' },
  big_blind_ante: { ...CHIPS, default: 0, help: 'The chips that the big blind antes for all.' },
  straddle: {
    ...CHIPS,
    default: 0,
    help: 'The chips posted under the gun: 0 for none, or at least two big blinds.',
  },
  rake_percent: {
    kind: 'number',
    min: 0,
    max: 100,
    default: 0,
    help: 'The percentage of the pot that the house takes.',
  },
  rake_cap: { ...CHIPS, default: 0, help: 'The most chips raked from one hand; 0 for no cap.' },
  stack: { ...SOME_CHIPS, default: 10_000, help: "Every seat's chips, restored each hand." },
  stacks: {
    kind: 'list',
    item: SOME_CHIPS,
    help: 'Chips by position, from the left of the button, in place of stack.',
  },
  hands: {
    kind: 'integer',
    min: 1,
    max: LIMITS.hands,
    default: 10_000,
    help: 'Hands for each point, rounded up to whole deals.',
  },
  seed: {
    kind: 'integer',
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    default: 42,
    help: 'Decides the cards and every mixed decision.',
  },
  duplicate: {
    kind: 'boolean',
    default: true,
    help: 'Replay each deal with the players rotated through the seats.',
  },
  shuffle_seats: { kind: 'boolean', default: true, help: 'Seat the players anew for each deal.' },
  luck_correction: {
    kind: 'boolean',
    default: true,
    help: 'Take the luck of the board and of mixed decisions out of the estimates.',
  },
  luck_method: {
    kind: 'choice',
    options: ['quick', 'thorough'],
    default: 'quick',
    help: 'Thorough takes two to three times as long for each hand, and a win rate then needs under half as many.',
  },
  session_hands: {
    kind: 'integer',
    min: 0,
    max: LIMITS.sessionHands,
    default: 0,
    help: 'Play in sessions of this many hands, over which bots remember their opponents; 0 for no memory.',
  },
} as const satisfies Keys;

const LEVEL_LENGTH = { kind: 'integer', min: 1, max: LIMITS.handsPerLevel } as const;

export const LEVEL_KEYS = {
  small_blind: { ...SOME_CHIPS, help: 'In chips; by default half the big blind.' },
  big_blind: { ...SOME_CHIPS, required: true, help: 'In chips.' },
  ante: GAME_KEYS.ante,
  big_blind_ante: GAME_KEYS.big_blind_ante,
  hands: { ...LEVEL_LENGTH, help: 'How long it lasts; by default hands_per_level.' },
} as const satisfies Keys;

export const TOURNAMENT_KEYS = {
  count: {
    ...GAME_KEYS.hands,
    default: 1000,
    help: 'Tournaments for each point, rounded up to whole rotations of the seats.',
  },
  stack: { ...SOME_CHIPS, default: 1500, help: 'The chips that every player starts with.' },
  payouts: {
    kind: 'list',
    item: { kind: 'number', min: 0, max: LIMITS.chips },
    help: 'The prizes from first place down, in any unit; by default one to three, by table size.',
  },
  dead_button: {
    kind: 'boolean',
    default: false,
    help: 'When the big blind busts, the next hand has no small blind, as in a card room.',
  },
  hands_per_level: { ...LEVEL_LENGTH, default: 10, help: 'How long a blind level lasts.' },
  levels: {
    kind: 'tables',
    keys: LEVEL_KEYS,
    help: 'The blinds, which double after the last level; by default they start 75 big blinds deep.',
  },
} as const satisfies Keys;

/** The keys of `[game]` that cannot go with `[tournament]`, each with the reason. */
export const CASH_ONLY_KEYS = {
  small_blind: 'set the blinds under [[tournament.levels]]',
  big_blind: 'set the blinds under [[tournament.levels]]',
  ante: 'set antes under [[tournament.levels]]',
  big_blind_ante: 'set antes under [[tournament.levels]]',
  straddle: 'nobody straddles in one',
  rake_percent: 'its pots are not raked',
  rake_cap: 'its pots are not raked',
  stack: 'set "stack" under [tournament]',
  stacks: 'all start with "stack" under [tournament]',
  hands: 'set "count" under [tournament]',
  luck_method: 'only its all-ins are corrected for luck',
} as const satisfies Partial<Record<keyof typeof GAME_KEYS, string>>;

/** The keys of `[game]` that describe one table. */
export const TABLE_GAME_KEYS = [
  'seats',
  'small_blind',
  'big_blind',
  'ante',
  'big_blind_ante',
  'straddle',
  'rake_percent',
  'rake_cap',
  'stack',
  'stacks',
] as const satisfies readonly (keyof typeof GAME_KEYS)[];

export const STOP_KEYS = {
  precision: {
    kind: 'number',
    min: 0,
    max: 1_000_000,
    default: 0,
    help: 'Stop once every 95% interval is within this many bb/100, or ROI points, either way; 0 for no target.',
  },
  sequential: {
    kind: 'boolean',
    default: false,
    help: 'Stop as soon as there is a verdict, with the wider intervals that this needs.',
  },
  min_hands: {
    kind: 'integer',
    min: 0,
    max: LIMITS.hands,
    default: 0,
    help: 'Do not stop before this many hands, or tournaments, have been played.',
  },
} as const satisfies Keys;

export const PLAYER_KEYS = {
  bot: { kind: 'bot', required: true, help: "A bundled bot's name, or a path ending in .toml." },
  count: { kind: 'integer', min: 1, max: MAX_SEATS, default: 1, help: 'The seats that it takes.' },
  name: { kind: 'name', help: "The name shown in results; by default the bot's." },
  overrides: OVERRIDES_KEY,
} as const satisfies Keys;

export const SWEPT_PARAMETER_KEYS = {
  path: { kind: 'path', required: true, help: 'The setting, such as "postflop.call_base".' },
  values: { kind: 'list', help: 'The values to try.' },
  from: { ...ANY_NUMBER, help: 'The first of evenly spaced values.' },
  to: { ...ANY_NUMBER, help: 'The last of evenly spaced values.' },
  percent: {
    kind: 'number',
    min: 0,
    max: 1000,
    help: "Spread the values this far either side of the bot's own.",
  },
  steps: {
    kind: 'integer',
    min: 2,
    max: LIMITS.sweepPoints,
    help: 'The number of evenly spaced values, both ends included.',
  },
} as const satisfies Keys;

export const SWEEP_KEYS = {
  mode: {
    kind: 'choice',
    options: ['vs_baseline', 'round_robin'],
    default: 'vs_baseline',
    help: 'Each point plays the same opponents, or the points play each other.',
  },
  bot: { kind: 'bot', required: true, help: 'The bot whose parameters are swept.' },
  baseline: { kind: 'bot', help: 'The main opponent; by default the bot, unchanged.' },
  fillers: { kind: 'list', item: { kind: 'bot' }, help: 'Bots cycled over the other seats.' },
  seats: {
    kind: 'list',
    item: { kind: 'bot' },
    help: 'Every seat, in place of fillers: "tuned", "baseline" or a bot.',
  },
  parameters: {
    kind: 'tables',
    keys: SWEPT_PARAMETER_KEYS,
    help: 'What to sweep; several make a grid.',
  },
  challengers: {
    kind: 'list',
    item: { kind: 'bot' },
    help: 'Whole bots to compare with the bot, in place of parameters.',
  },
  confirm: {
    kind: 'boolean',
    default: true,
    help: 'Play the best of several points again on fresh deals.',
  },
  panel: {
    kind: 'panel',
    help: 'Play at every table of this panel, in place of one table: "standard", "tournament" or a file.',
  },
  gauntlet: {
    kind: 'panel',
    help: 'Afterwards, put the leader through this panel, to see whether its gain holds at other tables.',
  },
  gauntlet_hands: {
    kind: 'integer',
    min: 1,
    max: LIMITS.hands,
    help: "Hands, or tournaments, at each table of the gauntlet; by default the panel's own number.",
  },
} as const satisfies Keys;

export const SEARCH_TABLE_KEYS = {
  baseline: SWEEP_KEYS.baseline,
  fillers: SWEEP_KEYS.fillers,
  seats: SWEEP_KEYS.seats,
} as const satisfies Keys;

export const SEARCH_KEYS = {
  method: { kind: 'choice', options: ['spsa'], default: 'spsa', help: 'The search algorithm.' },
  objective: {
    kind: 'choice',
    options: ['pooled', 'worst'],
    default: 'pooled',
    help: 'Maximise the gain over all tables together, or at the table where it is least.',
  },
  tables: {
    kind: 'tables',
    keys: SEARCH_TABLE_KEYS,
    help: "Several tables of opponents to do well against, in place of the sweep's own.",
  },
} as const satisfies Keys;

export const EXPERIMENT_KEYS = {
  name: NAME_KEY,
  game: {
    kind: 'table',
    keys: GAME_KEYS,
    help: 'The table, the stakes and the length of the run.',
  },
  tournament: {
    kind: 'table',
    keys: TOURNAMENT_KEYS,
    help: 'Play single-table tournaments in place of a cash game.',
  },
  stop: { kind: 'table', keys: STOP_KEYS, help: 'When to stop before all hands are played.' },
} as const satisfies Keys;

export const SIMULATION_FILE_KEYS = {
  ...EXPERIMENT_KEYS,
  players: { kind: 'tables', keys: PLAYER_KEYS, required: true, help: 'Who plays.' },
} as const satisfies Keys;

export const SWEEP_FILE_KEYS = {
  ...EXPERIMENT_KEYS,
  sweep: { kind: 'table', keys: SWEEP_KEYS, required: true, help: 'What is swept, against whom.' },
  search: {
    kind: 'table',
    keys: SEARCH_KEYS,
    help: 'Search for the best values within the budget of hands, in place of a grid.',
  },
} as const satisfies Keys;
