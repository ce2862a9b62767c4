import { pow } from '../../math/portable.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { TableView } from '../../table/table-view.ts';
import { PRICE_PARAMETERS, pricedInCall, stackOff, tightnessOf } from '../gen1/preflop-price.ts';
import { atMost } from '../shared/comparisons.ts';
import { BIG_BLINDS, EXPONENT, parameterGroup, SHARE } from '../shared/declare.ts';
import { depthOf, effectiveM } from '../shared/effective-m.ts';
import { type PreflopSpot, preflopSpot, raiseOrCall } from '../shared/preflop-spot.ts';
import { effectiveStack } from '../shared/situation.ts';
import { decide, type Proposal } from '../shared/tactic.ts';

const stack = parameterGroup('Stack');
const push = parameterGroup('Push');

const PARAMETERS = {
  max_m: stack.number(
    { kind: 'number', unit: 'rounds', min: 0.1, max: 100 },
    5,
    [3, 10],
    'The highest effective M at which this strategy applies.',
  ),
  max_stack: stack.number(
    BIG_BLINDS,
    13,
    [8, 20],
    'The deepest effective stack at which it applies, since few players make any M look low.',
  ),
  push_share: push.number(
    SHARE,
    0.75,
    [0.4, 1],
    'The share of hands that it pushes at an effective M of 1, with one seat behind.',
  ),
  m_exponent: push.number(EXPONENT, 0.3, [0.1, 0.8], 'How steeply that share falls as M grows.'),
  limper_share: push.number(
    SHARE,
    0.6,
    [0.3, 0.9],
    'The share of those hands that is left for each limper.',
  ),
  ...PRICE_PARAMETERS,
};

type Values = ValuesOf<typeof PARAMETERS>;

const UNRAISED = [pushByM];
const RAISED = [stackOff, pricedInCall];

export const pushFold = defineStrategy({
  type: 'g1_push_fold',
  summary: 'Goes all-in or folds before the flop when its effective M is low.',
  parameters: PARAMETERS,
  create: (values) => ({
    isApplicable: ({ table }) =>
      table.street === 'preflop' &&
      depthOf(table) <= values.max_stack &&
      mOf(table) <= values.max_m,
    policy: (context) => {
      const { table, hole, figures } = preflopSpot(context);
      const spot = { table, hole, figures: { ...figures, effective_m: mOf(table) } };
      return decide(table.raises === 0 ? UNRAISED : RAISED, spot, values);
    },
  }),
});

const mOf = (table: TableView): number => effectiveM(table, effectiveStack(table));

function pushByM({ table, figures }: PreflopSpot, values: Values): Proposal {
  const tightness = tightnessOf(table, table.actor, values) * pow(mOf(table), values.m_exponent);
  const share = (values.push_share * pow(values.limper_share, table.callers)) / tightness;
  return {
    rule: table.callers === 0 ? 'push' : 'push_over_limpers',
    action: raiseOrCall(table, table.maxRaiseTo, values.all_in_share),
    tests: [atMost('percentile', figures.percentile, Math.min(1, share))],
  };
}
