import type { ValuesOf } from '../../strategy/parameters.ts';
import {
  BET_MULTIPLE,
  BIG_BLINDS,
  EXPONENT,
  OPPONENTS,
  parameterGroup,
  RAISE_BLINDS,
} from '../shared/declare.ts';
import { defenceParameters } from '../shared/defence.ts';
import { CHART_RANGES } from './chart-ranges.ts';
import { PRICE_PARAMETERS } from './preflop-price.ts';

const position = parameterGroup('Position');
const sizing = parameterGroup('Sizing');
const price = parameterGroup('Price');

export const CHART_PARAMETERS = {
  ...CHART_RANGES,

  late_seats_behind: position.number(
    OPPONENTS,
    3,
    [2, 5],
    'An opener with at most this many seats behind is a late one.',
  ),
  ante_seat_shift: position.number(
    OPPONENTS,
    1,
    [0, 2],
    'With antes, every seat is treated as this many seats later.',
  ),

  open_size: sizing.number(
    RAISE_BLINDS,
    2.5,
    [2, 3.5],
    'A first raise from outside the blinds, or at a table of two.',
  ),
  blind_open_size: sizing.number(RAISE_BLINDS, 3, [2, 4], 'A first raise from a blind.'),
  limper_size: sizing.number(BIG_BLINDS, 1.25, [0.5, 2], 'Added to a first raise for each limper.'),
  three_bet_size: sizing.number(
    BET_MULTIPLE,
    3,
    [2.5, 4],
    'A re-raise in position; each caller adds one more bet.',
  ),
  three_bet_out_of_position_size: sizing.number(
    BET_MULTIPLE,
    4,
    [3, 5],
    'A re-raise out of position; each caller adds one more bet.',
  ),
  four_bet_size: sizing.number(BET_MULTIPLE, 2.3, [2, 3], 'Any later raise.'),

  ordinary_open_limit: price.number(
    RAISE_BLINDS,
    4.5,
    [3, 6],
    'The largest first raise against which the ranges apply in full.',
  ),
  ordinary_reraise_limit: price.number(
    BET_MULTIPLE,
    3,
    [2.5, 4],
    'That limit grows by this factor with each further raise.',
  ),
  oversize_exponent: price.number(
    EXPONENT,
    1.5,
    [0.5, 2.5],
    'How steeply the ranges narrow, to their best hands, against a raise over the limit.',
  ),
  ...PRICE_PARAMETERS,

  defend_by_price: parameterGroup('Defence').toggle(
    false,
    'Hands that the ranges would fold to a raise go on if the price and the raiser’s seat allow it.',
  ),
  ...defenceParameters(parameterGroup('Defence', { defend_by_price: true })),
};

export type ChartValues = ValuesOf<typeof CHART_PARAMETERS>;
