import { NAME_KEY } from './bot-keys.ts';
import { GAME_KEYS, TOURNAMENT_KEYS } from './experiment-keys.ts';
import type { Keys } from './toml/keys.ts';

const { small_blind, big_blind, ante, big_blind_ante, straddle, rake_percent, rake_cap } =
  GAME_KEYS;

/** A strategy_grid request spells these alike. */
export const STAKE_KEYS = [
  'small_blind',
  'big_blind',
  'ante',
  'big_blind_ante',
  'straddle',
  'rake_percent',
  'rake_cap',
] as const;

export const SPOT_TEST_KEYS = {
  name: { kind: 'name', help: 'What it is called in results; by default its hand and place.' },
  hand: {
    kind: 'range',
    required: true,
    help: 'The cards of the seat to act, such as "AhKd", or a range, such as "QQ+, AKs".',
  },
  line: {
    kind: 'text',
    default: '',
    help: 'The play so far, such as "raise 250, call, Kd8c3s, check". Sizes are totals in chips.',
  },
  expect: {
    kind: 'list',
    item: { kind: 'text' },
    orOne: true,
    required: true,
    help: 'What must hold, such as "calls at least 90%" or "never folds". It may be a list.',
  },
  on_average: {
    kind: 'boolean',
    default: false,
    help: 'It must hold for the range as a whole, and not for each holding.',
  },
  position: { kind: 'name', help: 'Who must be next to act, such as "BB": a check on the line.' },
  seats: { ...GAME_KEYS.seats, default: 6, help: 'The size of the table.' },
  stack: { ...GAME_KEYS.stack, help: "Every seat's chips before the blinds." },
  stacks: GAME_KEYS.stacks,
  small_blind,
  big_blind,
  ante,
  big_blind_ante,
  straddle,
  rake_percent,
  rake_cap,
  payouts: {
    ...TOURNAMENT_KEYS.payouts,
    help: 'In a tournament, the prizes still to be won, from first place down.',
  },
} as const satisfies Keys;

export const SPOT_TEST_FILE_KEYS = {
  name: NAME_KEY,
  bot: { kind: 'bot', help: 'The bot that is tested, unless the command names another.' },
  spots: {
    kind: 'tables',
    keys: SPOT_TEST_KEYS,
    required: true,
    help: 'Each is a decision, and what the bot must do there.',
  },
} as const satisfies Keys;
