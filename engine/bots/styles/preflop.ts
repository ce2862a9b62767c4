import { pow } from '../../math/portable.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { below } from '../shared/comparisons.ts';
import { EXPONENT, FACTOR, parameterGroup, POTS, RAISE_BLINDS, SHARE } from '../shared/declare.ts';
import { defence, defenceParameters, defendingShare, latenessOf } from '../shared/defence.ts';
import { type PreflopSpot, preflopSpot, raiseOrCall } from '../shared/preflop-spot.ts';
import { largestBlind, openerOf } from '../shared/preflop.ts';
import { ALL_IN_SHARE, potRaiseTo } from '../shared/sizing.ts';
import { facesAllIn } from '../shared/stake.ts';
import { decide, type Proposal, type Tactic } from '../shared/tactic.ts';
import { inSpells, SPELL_PARAMETERS } from './spells.ts';

const unraised = parameterGroup('Unraised pot');
const reraising = parameterGroup('Re-raise');
const sizing = parameterGroup('Sizing');

const PARAMETERS = {
  open_share: unraised.number(
    SHARE,
    0.45,
    [0.1, 0.8],
    'The share of hands that make the first raise on the button.',
  ),
  limp_share: unraised.number(
    SHARE,
    0,
    [0, 0.6],
    'The share of hands, next below those, that only call.',
  ),
  limper_narrowing: unraised.number(
    SHARE,
    0.6,
    [0.3, 1],
    'The part of the raising hands that still raises once someone has limped. The rest call.',
  ),
  position_exponent: unraised.number(
    EXPONENT,
    0.9,
    [0, 1.2],
    'How steeply these shares narrow with the number of seats behind it.',
  ),
  heads_up_widening: unraised.number(
    FACTOR,
    1.8,
    [1, 2.5],
    'How many times as many hands raise, limp and re-raise at a table of two.',
  ),
  reraise_share: reraising.number(
    SHARE,
    0.12,
    [0.02, 0.4],
    'The share of hands that re-raise a first raise from the button, if they go on at all.',
  ),
  reraise_narrowing: reraising.number(
    SHARE,
    0.45,
    [0.2, 0.8],
    'The part of those hands that is left after each further raise.',
  ),
  ...defenceParameters(parameterGroup('Defence')),
  open_size: sizing.number(RAISE_BLINDS, 2.5, [2, 4], 'A first raise; each limper adds one.'),
  reraise_size: sizing.number(POTS, 0.9, [0.5, 1.5], 'Any later raise.'),
  all_in_share: {
    ...ALL_IN_SHARE,
    default: 0.4,
    help: 'A raise to more than this share of the effective stack is made all-in, and met as one.',
  },
};

type Values = ValuesOf<typeof PARAMETERS>;

const UNRAISED = [open, limp];
const RAISED = [reraise, defend];
const FOR_STACKS = [stackOff];

export const stylePreflop = defineStrategy({
  type: 'style_preflop',
  summary: 'Plays a share of the best hands before the flop, set by position and price.',
  parameters: { ...PARAMETERS, ...SPELL_PARAMETERS },
  create: (values) =>
    inSpells(values.spell_hands, {
      isApplicable: ({ table }) => table.street === 'preflop',
      policy: (context) => decide(tacticsFor(context.table, values), preflopSpot(context), values),
    }),
});

function tacticsFor(table: TableView, values: Values): Tactic<PreflopSpot, Values>[] {
  if (table.raises === 0) return UNRAISED;
  return facesAllIn(table, values) ? FOR_STACKS : RAISED;
}

function open(spot: PreflopSpot, values: Values): Proposal {
  const { table } = spot;
  const wanted = (values.open_size + table.callers) * largestBlind(table);
  const share =
    values.open_share * width(table, values) * (table.callers > 0 ? values.limper_narrowing : 1);
  return withBest(share, 'open', raiseOrCall(table, wanted, values.all_in_share), spot);
}

function limp(spot: PreflopSpot, values: Values): Proposal | undefined {
  if (spot.table.toCall === 0) return undefined;
  const share = (values.open_share + values.limp_share) * width(spot.table, values);
  return withBest(share, 'limp', CALL, spot);
}

function reraise(spot: PreflopSpot, values: Values): Proposal {
  const { table } = spot;
  const raising =
    values.reraise_share *
    latenessOf(table, openerOf(table), values.defence_position_exponent) *
    pow(values.reraise_narrowing, table.raises - 1) *
    headsUpFactor(table, values);
  const share = Math.min(raising, defendingShare(table, values));
  const action = raiseOrCall(table, potRaiseTo(table, values.reraise_size), values.all_in_share);
  return withBest(share, 'reraise', action, spot);
}

function defend(spot: PreflopSpot, values: Values): Proposal {
  return defence('defend', spot, values);
}

function stackOff(spot: PreflopSpot, values: Values): Proposal {
  return defence('stack_off', spot, values);
}

function width(table: TableView, values: Values): number {
  return latenessOf(table, table.actor, values.position_exponent) * headsUpFactor(table, values);
}

function headsUpFactor({ seats }: TableView, values: Values): number {
  return seats === 2 ? values.heads_up_widening : 1;
}

function withBest(share: number, rule: string, action: Action, spot: PreflopSpot): Proposal {
  return { rule, action, tests: [below('percentile', spot.figures.percentile, share)] };
}
