import { MIN_SEATS } from '../table/hand-setup.ts';
import { TRAINING_LIMITS, USUAL_PLAN } from '../training/plan.ts';
import { NAME_KEY } from './bot-keys.ts';
import { GAME_KEYS } from './experiment-keys.ts';
import { SIZE_KEYS } from './spot-keys.ts';
import type { Keys } from './toml/keys.ts';

const wholeWithin = ([min, max]: readonly [number, number]) =>
  ({ kind: 'integer', min, max }) as const;

export const MENU_KEYS = { bets: SIZE_KEYS.bets, raises: SIZE_KEYS.raises } as const satisfies Keys;

export const PREFLOP_KEYS = {
  bets: { ...SIZE_KEYS.raises, help: `The first raise. ${SIZE_KEYS.raises.help}` },
  raises: { ...SIZE_KEYS.raises, help: `Later raises. ${SIZE_KEYS.raises.help}` },
} as const satisfies Keys;

export const STREET_KEYS = {
  ...MENU_KEYS,
  buckets: {
    ...wholeWithin(TRAINING_LIMITS.buckets),
    help: 'How many groups of similar hands it tells apart on this street.',
  },
} as const satisfies Keys;

const STREET = {
  kind: 'table',
  keys: STREET_KEYS,
  help: 'Other sizes or buckets for this street.',
} as const;

export const TRAIN_KEYS = {
  seats: {
    ...wholeWithin([MIN_SEATS, TRAINING_LIMITS.seats]),
    default: USUAL_PLAN.seats,
    help: 'The size of the table that it trains at.',
  },
  stack_bb: {
    kind: 'list',
    item: wholeWithin(TRAINING_LIMITS.stackBb),
    orOne: true,
    help: `Every stack, in big blinds, or a list of depths to deal from; by default ${USUAL_PLAN.stacksBb[0]}.`,
  },
  bets: { ...MENU_KEYS.bets, help: `On the flop, turn and river. ${MENU_KEYS.bets.help}` },
  raises: { ...MENU_KEYS.raises, help: `On the flop, turn and river. ${MENU_KEYS.raises.help}` },
  limp: {
    kind: 'boolean',
    default: USUAL_PLAN.canLimp,
    help: 'Whether the first to enter the pot may call the big blind. It learns to answer that either way.',
  },
  buckets: {
    ...STREET_KEYS.buckets,
    default: USUAL_PLAN.buckets.flop,
    help: 'How many groups of similar hands it tells apart on each street after the flop is dealt.',
  },
  iterations: {
    ...wholeWithin(TRAINING_LIMITS.iterations),
    default: USUAL_PLAN.iterations,
    help: "How long it trains. One iteration is one seat's walk over one deal.",
  },
  lanes: {
    ...wholeWithin([1, TRAINING_LIMITS.lanes]),
    default: USUAL_PLAN.lanes,
    help: 'The parts of a round, and so the most workers that it can use.',
  },
  seed: { ...GAME_KEYS.seed, help: 'Decides the deals of the training and of its measures.' },
  opponent: {
    kind: 'bot',
    default: 'cash_gen3',
    help: 'The bot that its strength is measured against. It never trains against it.',
  },
  hands: {
    ...GAME_KEYS.hands,
    default: 20_000,
    help: 'Hands for each measure of its strength, rounded up to whole deals.',
  },
  preflop: { kind: 'table', keys: PREFLOP_KEYS, help: 'The sizes before the flop.' },
  flop: STREET,
  turn: STREET,
  river: STREET,
  multiway: {
    kind: 'table',
    keys: MENU_KEYS,
    help: 'The sizes on the flop, turn and river while three or more are in the hand.',
  },
} as const satisfies Keys;

export const TRAINING_FILE_KEYS = {
  name: NAME_KEY,
  train: { kind: 'table', keys: TRAIN_KEYS, required: true, help: 'A bot to train by self-play.' },
} as const satisfies Keys;
