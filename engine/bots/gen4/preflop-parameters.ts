import type { ValuesOf } from '../../strategy/parameters.ts';
import { CHART_PARAMETERS } from '../gen1/chart-parameters.ts';
import { EXPONENT, FACTOR, parameterGroup, POTS } from '../shared/declare.ts';
import { LEARNING_PARAMETERS } from './parameters.ts';

const overruling = parameterGroup('Overruling', { learn: true });
const worth = parameterGroup('Worth', { learn: true });
const MARGIN = { ...POTS, min: 0 };

export const PREFLOP_PARAMETERS = {
  ...LEARNING_PARAMETERS,
  least_shift: overruling.number(
    { ...MARGIN, min: 0.001 },
    0.08,
    [0.02, 0.4],
    'How much what it has learnt must add to an action’s lead over the chart’s before it takes that action.',
  ),
  raise_lead: overruling.number(
    MARGIN,
    0.15,
    [0, 0.4],
    'The lead over the chart’s action that a raise also needs.',
  ),
  call_lead: overruling.number(MARGIN, 0.05, [0, 0.4], 'The same for a call or a check.'),
  fold_lead: overruling.number(MARGIN, 0.25, [0, 0.6], 'The same for a fold.'),
  realisation_in_position: worth.number(
    FACTOR,
    1.15,
    [0.8, 1.3],
    'How many times its equity an even hand collects if it acts last after the flop.',
  ),
  realisation_out_of_position: worth.number(FACTOR, 1, [0.7, 1.2], 'The same if it does not.'),
  realisation_slope: worth.number(
    FACTOR,
    0.5,
    [0, 1.5],
    'How much that factor grows for each unit of equity above an even share, and falls below it.',
  ),
  opening_position_exponent: worth.number(
    EXPONENT,
    0.6,
    [0, 1],
    'How steeply an opponent’s opening range is taken to narrow with the number of seats behind.',
  ),
  ...CHART_PARAMETERS,
};

export type PreflopValues = ValuesOf<typeof PREFLOP_PARAMETERS>;
