import type { ChoiceParameter, ValuesOf } from '../../strategy/parameters.ts';
import { OPPONENTS, parameterGroup, POTS, PROBABILITY, type Scale } from '../shared/declare.ts';

export type Move = 'fold' | 'call' | 'raise';

/** What it does on a street after the flop: when nobody has bet, and against a first bet. */
export const PLANS = {
  give_up: ['fold', 'fold'],
  bet: ['raise', 'fold'],
  call: ['call', 'call'],
  float: ['raise', 'call'],
  check_raise: ['call', 'raise'],
  raise: ['raise', 'raise'],
} as const satisfies Record<string, readonly [Move, Move]>;

type Plan = keyof typeof PLANS;

/** Large enough to put any stack all-in. */
const ANY_POTS: Scale = { ...POTS, max: 1000 };

const preflop = parameterGroup('Preflop');
const sizing = parameterGroup('Sizing');
const cards = parameterGroup('Cards', { reads_cards: true });

function move(value: Move, group: string, help: string): ChoiceParameter<Move> {
  return { kind: 'choice', default: value, options: ['fold', 'call', 'raise'], group, help };
}

function plan(street: string): ChoiceParameter<Plan> {
  return {
    kind: 'choice',
    default: 'raise',
    options: Object.keys(PLANS) as Plan[],
    group: 'Postflop',
    help: `Whether it bets the ${street}, and what it does against a first bet there.`,
  };
}

export const LINE_PARAMETERS = {
  unraised: move('raise', 'Preflop', 'What it does when nobody has raised.'),
  against_open: move('raise', 'Preflop', 'What it does against a first raise.'),
  against_three_bet: move('fold', 'Preflop', 'What it does against a second raise.'),
  against_four_bet: move('fold', 'Preflop', 'What it does against any later raise.'),
  max_seats_behind: preflop.number(
    OPPONENTS,
    9,
    [0, 9],
    'It folds at once if more seats than this come after it: 2 for the button, 0 for the big blind.',
  ),

  flop: plan('flop'),
  turn: plan('turn'),
  river: plan('river'),
  against_raise: move('fold', 'Postflop', 'What it does once a bet after the flop is raised.'),

  open_size: sizing.number(ANY_POTS, 0.5, [0.3, 2], 'A first raise before the flop.'),
  reraise_size: sizing.number(ANY_POTS, 0.5, [0.3, 2], 'Any later raise before the flop.'),
  bet_size: sizing.number(ANY_POTS, 0.4, [0.25, 2], 'A bet after the flop.'),
  raise_size: sizing.number(ANY_POTS, 0.4, [0.25, 2], 'A raise after the flop.'),

  reads_cards: parameterGroup('Cards').toggle(
    false,
    'It looks at its cards to choose which hands start the line and which never give up.',
  ),
  range: cards.range('random', 'The hands that start the line. The others check or fold.'),
  stay_range: cards.range(
    'TT+, AQs+, AKo',
    'The hands that call before the flop where the line would fold.',
  ),
  stay_strength: cards.number(
    PROBABILITY,
    0.85,
    [0.6, 1],
    'The hand strength above which it calls after the flop where the line would fold.',
  ),
};

export type Values = ValuesOf<typeof LINE_PARAMETERS>;
