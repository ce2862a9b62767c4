import { DEFAULT_GOAL, LARGEST_TARGET, MOST_ITERATIONS, SMALLEST_TARGET } from '../solver/spot.ts';
import { NAME_KEY } from './bot-keys.ts';
import { GAME_KEYS } from './experiment-keys.ts';
import { LIMITS } from './limits.ts';
import type { Keys } from './toml/keys.ts';

const list = (help: string): { kind: 'list'; help: string } => ({ kind: 'list', help });

export const SIZE_KEYS = {
  bets: list('Shares of the pot, such as 0.5, or "allin".'),
  raises: list('What a raise adds to the bet, as shares of the pot after calling, or "allin".'),
  oop_bets: list('In place of bets, for the player out of position.'),
  oop_raises: list('In place of raises, for the player out of position.'),
  ip_bets: list('In place of bets, for the player in position.'),
  ip_raises: list('In place of raises, for the player in position.'),
} as const satisfies Keys;

const CHIPS = { kind: 'integer', max: LIMITS.chips / 2, required: true } as const;
const STREET = { kind: 'table', keys: SIZE_KEYS, help: 'Other sizes for this street.' } as const;

export const SOLVE_KEYS = {
  board: { kind: 'text', required: true, help: 'Three to five cards, such as "Kd8c3s".' },
  pot: { ...CHIPS, min: 2, help: 'The chips in the middle.' },
  stack: { ...CHIPS, min: 1, help: 'The chips that the shorter stack still has behind.' },
  oop: { kind: 'range', required: true, help: 'The range out of position, which acts first.' },
  ip: { kind: 'range', required: true, help: 'The range in position.' },
  ...SIZE_KEYS,
  target: {
    kind: 'number',
    min: SMALLEST_TARGET,
    max: LARGEST_TARGET,
    default: DEFAULT_GOAL.target,
    help: 'Stop at this exploitability, as a share of the pot.',
  },
  max_iterations: {
    kind: 'integer',
    min: 1,
    max: MOST_ITERATIONS,
    default: DEFAULT_GOAL.mostIterations,
    help: 'Stop here even if the target has not been met.',
  },
  big_blind: {
    ...GAME_KEYS.big_blind,
    default: 1,
    help: 'The smallest bet, and the unit of a strategy grid.',
  },
  rake_percent: GAME_KEYS.rake_percent,
  rake_cap: GAME_KEYS.rake_cap,
  flop: STREET,
  turn: STREET,
  river: STREET,
} as const satisfies Keys;

export const SPOT_FILE_KEYS = {
  name: NAME_KEY,
  solve: { kind: 'table', keys: SOLVE_KEYS, required: true, help: 'A heads-up spot to solve.' },
} as const satisfies Keys;
