import type { HandRange } from '../../ranges/hand-range.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { Policy } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { TableView } from '../../table/table-view.ts';
import { applyingWhere } from '../shared/by-table.ts';
import { above } from '../shared/comparisons.ts';
import { BET_MULTIPLE, parameterGroup, RAISE_BLINDS } from '../shared/declare.ts';
import { preflopSpot, raiseOrCall } from '../shared/preflop-spot.ts';
import { isBlind, isUnopened, largestBlind, seatsBehind } from '../shared/preflop.ts';
import { sharedRange } from '../shared/shared-range.ts';
import { decide } from '../shared/tactic.ts';
import { PRICE_PARAMETERS } from './preflop-price.ts';

/**
 * Both strategies go ahead of a chart with `fold_is_not_applicable`. Their ranges hold only the
 * hands that they add to it, so that editing the chart still has its effect.
 */

const stealing = parameterGroup('Steal');
const restealing = parameterGroup('Resteal');
const { all_in_share } = PRICE_PARAMETERS;

const SEATS_BEHIND_CUTOFF = 3;

export const steal = defineStrategy({
  type: 'g1_steal',
  summary: 'Attacks the blinds from the last seats with hands that a chart would fold.',
  parameters: {
    small_blind_range: stealing.range(
      'Q4s-Q2s, J6s-J5s, T6s, 96s, 75s, 54s, A4o-A2o, K8o',
      'Steals with one seat behind.',
    ),
    button_range: stealing.range(
      'Q4s-Q2s, J6s-J5s, T6s, 85s, 64s, A3o-A2o, K8o, T8o, 98o',
      'Steals with two seats behind.',
    ),
    cutoff_range: stealing.range('K5s, 86s, 54s, A5o', 'Steals with three seats behind.'),
    steal_size: stealing.number(
      RAISE_BLINDS,
      2.5,
      [2, 3.5],
      'The raise from the cutoff or the button.',
    ),
    blind_steal_size: stealing.number(RAISE_BLINDS, 3, [2, 4], 'The raise from a blind.'),
    all_in_share,
  },
  create: (values) => {
    const ranges = [values.small_blind_range, values.button_range, values.cutoff_range].map(
      sharedRange,
    );
    return applyingWhere(
      (table) => isUnopenedPreflop(table) && isStealSeat(table, table.actor),
      (context) => {
        const { table, position } = context;
        const blinds = isBlind(table) ? values.blind_steal_size : values.steal_size;
        const range = ranges[seatsBehind(table, position) - 1];
        return raiseWith(
          context,
          'steal',
          range,
          blinds * largestBlind(table),
          values.all_in_share,
        );
      },
    );
  },
});

export const resteal = defineStrategy({
  type: 'g1_resteal',
  summary: 'Re-raises a lone steal from the blinds with hands that a chart would call or fold.',
  parameters: {
    resteal_range: restealing.range(
      '88-77:0.5, A3s-A2s:0.5, KTs:0.5, QTs:0.5, JTs-76s:0.5, ATo:0.5, KJo:0.5',
      'Re-raises a steal.',
    ),
    max_steal_size: restealing.number(
      RAISE_BLINDS,
      3,
      [2, 4.5],
      'The largest raise that it takes for a steal.',
    ),
    resteal_size: restealing.number(BET_MULTIPLE, 4, [3, 5], 'The re-raise.'),
    all_in_share,
  },
  create: (values) => {
    const range = sharedRange(values.resteal_range);
    return applyingWhere(
      (table) =>
        facesSteal(table) && table.currentBet <= values.max_steal_size * largestBlind(table),
      (context) => {
        const wanted = values.resteal_size * context.table.currentBet;
        return raiseWith(context, 'resteal', range, wanted, values.all_in_share);
      },
    );
  },
});

const isUnopenedPreflop = (table: TableView): boolean =>
  table.street === 'preflop' && isUnopened(table);

/** At a table of two every raise comes from the button, and the chart has its own ranges for that. */
function isStealSeat(table: TableView, position: number): boolean {
  const behind = seatsBehind(table, position);
  return table.seats > 2 && behind >= 1 && behind <= SEATS_BEHIND_CUTOFF;
}

function facesSteal(table: TableView): boolean {
  if (table.street !== 'preflop' || table.raises !== 1 || !isBlind(table)) return false;
  const { aggressor, stacks, actions } = table;
  return (
    stacks[aggressor] > 0 &&
    isStealSeat(table, aggressor) &&
    !actions.some(({ kind }) => kind === 'call')
  );
}

function raiseWith(
  context: StrategyContext,
  rule: string,
  range: HandRange,
  wanted: number,
  allInShare: number,
): Policy {
  const weight = range.weightOf(context.hole);
  const action = raiseOrCall(context.table, wanted, allInShare);
  const proposal = { rule, action, tests: [above(`${rule}_weight`, weight, 0)], chance: weight };
  return decide([() => proposal], preflopSpot(context), undefined);
}
