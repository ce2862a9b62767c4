import type { ValuesOf } from '../../strategy/parameters.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { applyingWhere } from '../shared/by-table.ts';
import { atMost } from '../shared/comparisons.ts';
import { BIG_BLINDS, parameterGroup, RAISE_BLINDS, SHARE } from '../shared/declare.ts';
import { type PreflopSpot, preflopSpot, raiseOrCall } from '../shared/preflop-spot.ts';
import { isUnopened, largestBlind, openerOf, seatsBehind } from '../shared/preflop.ts';
import { effectiveStack, potOdds } from '../shared/situation.ts';
import { facesAllIn } from '../shared/stake.ts';
import { decide, type Proposal, type Tactic } from '../shared/tactic.ts';
import { PRICE_PARAMETERS, pricedInCall, stackOff, tightnessOf } from './preflop-price.ts';

const stack = parameterGroup('Stack');
const open = parameterGroup('Open');
const raised = parameterGroup('Facing a raise');

const PARAMETERS = {
  max_stack: stack.number(
    BIG_BLINDS,
    25,
    [15, 40],
    'The deepest effective stack at which this strategy applies.',
  ),
  shove_stack: stack.number(
    BIG_BLINDS,
    12,
    [8, 18],
    'The effective stack up to which it opens all-in; shorter still, it opens more hands.',
  ),
  open_share: open.number(
    SHARE,
    0.54,
    [0.35, 0.75],
    'The share of hands that it opens with one seat behind.',
  ),
  heads_up_open_share: open.number(
    SHARE,
    0.72,
    [0.5, 0.9],
    'The share of hands that it opens for a small raise at a table of two, where it has position.',
  ),
  open_size: open.number(RAISE_BLINDS, 2.1, [2, 3], 'A first raise that is not all-in.'),
  limper_shove_share: open.number(
    SHARE,
    0.15,
    [0.08, 0.3],
    'The share of hands that go all-in over limpers.',
  ),
  reshove_share: raised.number(
    SHARE,
    0.35,
    [0.2, 0.55],
    'The share of the opener’s presumed range with which it goes all-in over one raise.',
  ),
  defend_share: raised.number(
    SHARE,
    0.9,
    [0.4, 1],
    'The share of the opener’s presumed range with which the big blind calls.',
  ),
  defend_odds: raised.number(
    SHARE,
    0.3,
    [0.2, 0.36],
    'The highest pot odds at which the big blind makes that call.',
  ),
  ...PRICE_PARAMETERS,
};

type Values = ValuesOf<typeof PARAMETERS>;

export const preflopShort = defineStrategy({
  type: 'g1_preflop_short',
  summary: 'Raises small or goes all-in before the flop when the effective stack is short.',
  parameters: PARAMETERS,
  create: (values) =>
    applyingWhere(
      (table) => table.street === 'preflop' && depthOf(table) <= values.max_stack,
      (context) => decide(tacticsFor(context.table, values), preflopSpot(context), values),
    ),
});

function tacticsFor(table: TableView, values: Values): Tactic<PreflopSpot, Values>[] {
  if (table.raises === 0) return [isUnopened(table) ? openRaise : shoveOverLimpers];
  if (table.raises > 1 || facesAllIn(table, values)) return [stackOff, pricedInCall];
  return [reshove, defend, pricedInCall];
}

const depthOf = (table: TableView): number => effectiveStack(table) / largestBlind(table);

function openRaise({ table, figures }: PreflopSpot, values: Values): Proposal {
  const depth = depthOf(table);
  const isShove = depth <= values.shove_stack;
  // Against the usual blind and a half, so that antes widen the range as a shorter stack does.
  const prize = table.pot / (1.5 * largestBlind(table));
  const widening = Math.sqrt(prize * Math.max(1, values.shove_stack / depth));
  const share = widening * openShare(table, table.actor, values);
  const wanted = isShove ? table.maxRaiseTo : values.open_size * largestBlind(table);
  return {
    rule: isShove ? 'open_shove' : 'short_open',
    action: raiseOrCall(table, wanted, values.all_in_share),
    tests: [atMost('percentile', figures.percentile, Math.min(1, share))],
  };
}

function shoveOverLimpers(spot: PreflopSpot, values: Values): Proposal {
  return shove('shove_over_limpers', values.limper_shove_share, spot, values);
}

function reshove(spot: PreflopSpot, values: Values): Proposal {
  return shove('reshove', values.reshove_share * openerShare(spot.table, values), spot, values);
}

function defend({ table, figures }: PreflopSpot, values: Values): Proposal | undefined {
  if (seatsBehind(table, table.actor) > 0) return undefined;
  return {
    rule: 'short_defend',
    action: CALL,
    tests: [
      atMost('percentile', figures.percentile, values.defend_share * openerShare(table, values)),
      atMost('pot_odds', potOdds(table), values.defend_odds),
    ],
  };
}

function shove(
  rule: string,
  share: number,
  { table, figures }: PreflopSpot,
  values: Values,
): Proposal {
  return {
    rule,
    action: raiseOrCall(table, table.maxRaiseTo, values.all_in_share),
    tests: [atMost('percentile', figures.percentile, share)],
  };
}

/** It takes the opener to play as it would itself. */
function openerShare(table: TableView, values: Values): number {
  return openShare(table, openerOf(table), values);
}

function openShare(table: TableView, position: number, values: Values): number {
  if (table.seats === 2 && depthOf(table) > values.shove_stack) return values.heads_up_open_share;
  return values.open_share / tightnessOf(table, position, values);
}
