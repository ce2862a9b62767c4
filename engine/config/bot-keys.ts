import type { Parameters } from '../strategy/parameters.ts';
import { MODULAR, type StrategyDescription } from '../strategy/registry.ts';
import { GRID_PROTOCOLS, SERVED } from '../strategy/served-spec.ts';
import { VOTING_MODES } from '../strategy/strategy.ts';
import type { Keys } from './toml/keys.ts';

/** What a bot and a modular strategy can set. */
export const GROUP_SETTINGS = {
  voting: {
    kind: 'choice',
    options: VOTING_MODES,
    default: 'first_applicable',
    group: 'Voting',
    help: 'How the strategies combine: the first that applies, a weighted majority, or a weighted mixture.',
  },
} as const satisfies Parameters;

/** What every strategy can set, whatever its type. */
export const MEMBER_SETTINGS = {
  weight: {
    kind: 'number',
    default: 1,
    min: 0,
    max: 1_000_000,
    sweep: [0, 3],
    unit: 'votes',
    group: 'Voting',
    help: 'Its say in democratic and random voting; 0 switches it off in any mode.',
  },
  fold_is_not_applicable: {
    kind: 'boolean',
    default: false,
    group: 'Voting',
    help: 'Where it would fold, it leaves the decision to the other strategies.',
  },
} as const satisfies Parameters;

export const NAME_KEY = {
  kind: 'name',
  help: "The name shown in results; by default the file's name.",
} as const;

export const OVERRIDES_KEY = {
  kind: 'table',
  help: 'Settings to change, by path, such as "postflop.call_base" = 0.7.',
} as const;

/** Where a variant puts a strategy of its own. Each takes the path of one of the other bot's. */
export const PLACEMENT_KEYS = {
  before: { kind: 'member', help: 'In a variant: the strategy that this one goes ahead of.' },
  after: { kind: 'member', help: 'In a variant: the strategy that this one follows.' },
  replace: {
    kind: 'member',
    help: 'In a variant: the strategy whose place and id this one takes.',
  },
} as const satisfies Keys;

export const STRATEGY_KEYS = {
  id: { kind: 'name', help: 'Its name in override and sweep paths; by default its type.' },
  type: { kind: 'strategy', required: true, help: 'A registered type, or "modular" to nest.' },
  ...MEMBER_SETTINGS,
  params: { kind: 'table', help: 'The parameters that differ from their defaults.' },
  ...GROUP_SETTINGS,
  strategies: { kind: 'tables', help: 'The members of a modular strategy, with these same keys.' },
  ...PLACEMENT_KEYS,
  keep_params: {
    kind: 'boolean',
    default: false,
    help: "With replace: it starts from the replaced strategy's weight, its fold_is_not_applicable, and its values for the parameters that both have.",
  },
} as const satisfies Keys;

const SECONDS = { kind: 'number', min: 0.01, max: 86_400 } as const;

/** How any program is started. */
export const LAUNCH_KEYS = {
  command: {
    kind: 'list',
    item: { kind: 'text' },
    help: 'The program and its arguments. No shell reads them.',
  },
  folder: { kind: 'text', help: "Where the command starts; by default this file's folder." },
  env: { kind: 'table', help: 'Environment variables to add, which may hold placeholders.' },
  params: { kind: 'table', help: 'Values that can be swept. {name} passes one to the program.' },
} as const satisfies Keys;

/** All the keys of a strategy whose type is "served". */
export const SERVED_KEYS = {
  id: STRATEGY_KEYS.id,
  type: STRATEGY_KEYS.type,
  ...MEMBER_SETTINGS,
  ...LAUNCH_KEYS,
  params: { kind: 'table', help: 'Values that can be swept. Every message carries them.' },
  observations: {
    kind: 'boolean',
    default: false,
    help: 'Sends each spot and holding as numbers too, as an export of decisions has them.',
  },
  url: { kind: 'text', help: 'In place of a command: the address of a strategy_grid server.' },
  protocol: {
    kind: 'choice',
    options: GRID_PROTOCOLS,
    default: 'v2',
    help: 'The version of strategy_grid to ask the server for.',
  },
  reply_seconds: { ...SECONDS, default: 10, help: 'The time to answer one message.' },
  start_seconds: { ...SECONDS, default: 30, help: 'Further time for the first answer.' },
  ...PLACEMENT_KEYS,
} as const satisfies Keys;

export const EXTERNAL_KEYS = {
  ...LAUNCH_KEYS,
  command: {
    ...LAUNCH_KEYS.command,
    required: true,
    help: 'The program and its arguments. The host and port follow, unless {port} places them.',
  },
  reply_seconds: { ...SECONDS, default: 10, help: 'The time for one decision.' },
  start_seconds: { ...SECONDS, default: 30, help: 'The time to start and connect.' },
  match_hands: {
    kind: 'integer',
    min: 1,
    max: 100_000,
    default: 200,
    help: 'The most hands that one process plays, before a fresh one is started.',
  },
  max_forfeits: {
    kind: 'integer',
    min: 0,
    max: 1_000_000,
    default: 5,
    help: 'Hands of a batch that it may lose by a time-out, crash or bad message; more stop the run.',
  },
} as const satisfies Keys;

export const BOT_KEYS = {
  name: NAME_KEY,
  ...GROUP_SETTINGS,
  strategies: {
    kind: 'tables',
    keys: STRATEGY_KEYS,
    help: "The bot's strategies, in order. A variant's go ahead of the other bot's.",
  },
  external: {
    kind: 'table',
    keys: EXTERNAL_KEYS,
    help: 'In place of strategies: a program that plays over the ACPC protocol.',
  },
  extends: { kind: 'bot', help: 'The bot of which this is a variant.' },
  remove: {
    kind: 'list',
    item: { kind: 'member' },
    orOne: true,
    help: "In a variant: the other bot's strategies to leave out.",
  },
  overrides: OVERRIDES_KEY,
} as const satisfies Keys;

/** The types that are not registered. Their keys stand beside `type`, and not under `params`. */
export const FRAMEWORK_TYPES: readonly StrategyDescription[] = [
  {
    type: SERVED,
    summary: 'Asks a program or a server for its policy, by a "command" or "url" key of its own.',
    parameters: {},
  },
  {
    type: MODULAR,
    summary: 'Nests other strategies, with its own "voting" and "strategies" keys.',
    parameters: {},
  },
];
