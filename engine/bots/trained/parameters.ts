import type { Parameters } from '../../strategy/parameters.ts';
import { MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import { BIG_BLINDS, parameterGroup, POTS, type Scale, SHARE } from '../shared/declare.ts';

const SEATS: Scale = { kind: 'integer', unit: 'seats', min: MIN_SEATS, max: MAX_SEATS };
const ITERATIONS: Scale = { kind: 'integer', unit: 'iterations', min: 10, max: 2000 };

const play = parameterGroup('Play');
const where = parameterGroup('Where it applies');

export const TRAINED_PARAMETERS = {
  data: {
    kind: 'data',
    default: 'cfr_six_handed',
    group: 'Play',
    help: 'The data file that a training wrote, or the name of a bundled one.',
  },
  purification: play.number(
    SHARE,
    0.15,
    [0, 1],
    'Drops each action whose chance is below this share of the likeliest; 1 keeps only the likeliest.',
  ),
  largest_all_in: play.number(
    { ...POTS, min: 0, max: 100 },
    0,
    [0, 8],
    'An all-in of more than so many pots is played as its next largest size; 0 sets no limit.',
  ),
  solve_river: play.toggle(
    false,
    'Solves the river afresh when two players reach it, which is slow.',
  ),
  river_iterations: parameterGroup('Play', { solve_river: true }).number(
    ITERATIONS,
    100,
    [25, 400],
    'How long the solver works on a river.',
  ),
  streets: {
    kind: 'choice',
    options: ['all', 'preflop', 'postflop'],
    default: 'all',
    group: 'Where it applies',
    help: 'The streets that it plays; it leaves the others to the next strategy.',
  },
  min_seats: where.number(SEATS, MIN_SEATS, [2, 6], 'The smallest table at which it plays.'),
  max_seats: where.number(
    SEATS,
    MAX_SEATS,
    [MIN_SEATS, MAX_SEATS],
    'The largest table at which it plays.',
  ),
  max_stack_bb: where.number(
    BIG_BLINDS,
    0,
    [0, 100],
    'The deepest effective stack, as the hand began, at which it plays; 0 sets no limit.',
  ),
} as const satisfies Parameters;
