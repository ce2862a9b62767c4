import type { ValuesOf } from '../../strategy/parameters.ts';
import { EXPONENT, FACTOR, parameterGroup, POTS, SHARE } from '../shared/declare.ts';
import { ALL_IN_SHARE } from '../shared/sizing.ts';

const made = parameterGroup('Made hands');
const weak = parameterGroup('Draws and bluffs');
const sizing = parameterGroup('Sizing');

export const POSTFLOP_PARAMETERS = {
  bet_share: made.number(SHARE, 0.25, [0.1, 0.5], 'The best share of holdings that bet for value.'),
  raise_share: made.number(SHARE, 0.07, [0.02, 0.2], 'The best share that raise a bet.'),
  call_share: made.number(SHARE, 0.4, [0.2, 0.7], 'The best share that call half the pot.'),
  price_exponent: made.number(
    EXPONENT,
    1,
    [0.3, 2],
    'How steeply higher pot odds narrow the hands that call or raise.',
  ),
  barrel_narrowing: made.number(
    SHARE,
    0.6,
    [0.4, 1],
    'The part of these shares that is left after each opposing bet on an earlier street.',
  ),
  raise_narrowing: made.number(
    SHARE,
    0.45,
    [0.2, 0.9],
    'The part that is left after each raise on this street.',
  ),
  multiway_narrowing: made.number(
    SHARE,
    0.7,
    [0.5, 1],
    'The part that is left for each opponent after the first. It scales the chance of a bluff too.',
  ),
  heads_up_widening: made.number(
    FACTOR,
    1.25,
    [1, 1.6],
    'How many times as many hands bet, raise and call at a table of two.',
  ),
  implied_odds: weak.number(
    FACTOR,
    1.7,
    [1, 4],
    'A draw calls pot odds of up to this many times its chance of completing on the next card.',
  ),
  semi_bluff_chance: weak.chance(0.8, 'How often a draw of eight outs or more bets.'),
  continuation_chance: weak.chance(
    0.65,
    'How often any other hand bets the flop after making the last raise before it.',
  ),
  bluff_chance: weak.chance(0.45, 'How often a hand too weak to call bets anywhere else.'),
  bluff_raise_chance: weak.chance(0.15, 'How often a hand that would fold raises a first bet.'),
  bet_size: sizing.number(POTS, 0.6, [0.33, 1.2], 'Every bet and raise.'),
  all_in_share: ALL_IN_SHARE,
};

export type Values = ValuesOf<typeof POSTFLOP_PARAMETERS>;
