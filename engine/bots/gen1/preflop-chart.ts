import { pow } from '../../math/portable.ts';
import { COMBO_COUNT } from '../../ranges/combos.ts';
import type { HandRange } from '../../ranges/hand-range.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import { CALL, type Action } from '../../table/action.ts';
import { applyingWhere } from '../shared/by-table.ts';
import { above, atMost } from '../shared/comparisons.ts';
import { defence } from '../shared/defence.ts';
import { preflopSpot, raiseOrCall, type PreflopSpot } from '../shared/preflop-spot.ts';
import { largestBlind } from '../shared/preflop.ts';
import { sharedRange } from '../shared/shared-range.ts';
import { facesAllIn } from '../shared/stake.ts';
import { decide, type Proposal } from '../shared/tactic.ts';
import { chartRaiseTo, pageFor, type Page } from './chart-page.ts';
import { CHART_PARAMETERS, type ChartValues } from './chart-parameters.ts';
import { CHART_RANGES, type RangeName } from './chart-ranges.ts';
import { pricedInCall, stackOff } from './preflop-price.ts';

type Chart = Readonly<Record<RangeName, HandRange>>;

interface ChartSpot extends PreflopSpot {
  readonly chart: Chart;
  readonly page: Page;
}

const RANGE_NAMES = Object.keys(CHART_RANGES) as RangeName[];
const WEIGHT_NAMES = Object.fromEntries(RANGE_NAMES.map((name) => [name, `${name}_weight`]));

const BY_CHART = [chartRaise, chartCall, priceDefence, pricedInCall];
const BY_PRICE = [stackOff, priceDefence, pricedInCall];

export const preflopChart = defineStrategy({
  type: 'g1_preflop_chart',
  summary: 'Plays deep stacks before the flop from a range for each position and situation.',
  parameters: CHART_PARAMETERS,
  create: chartStrategy,
});

export function chartStrategy(values: ChartValues): Strategy {
  const chart = parseChart(values);
  return applyingWhere(
    ({ street }) => street === 'preflop',
    (context) => {
      const { table, hole, figures } = preflopSpot(context);
      const spot = { table, hole, figures, chart, page: pageFor(table, values) };
      return decide(facesAllIn(table, values) ? BY_PRICE : BY_CHART, spot, values);
    },
  );
}

function parseChart(values: ChartValues): Chart {
  return Object.fromEntries(RANGE_NAMES.map((name) => [name, sharedRange(values[name])])) as Chart;
}

function chartRaise(spot: ChartSpot, values: ChartValues): Proposal {
  const { table, page } = spot;
  const action = raiseOrCall(table, chartRaiseTo(table, values), values.all_in_share);
  return byRange(page.raise, action, spot, values);
}

function chartCall(spot: ChartSpot, values: ChartValues): Proposal | undefined {
  return spot.page.call === undefined ? undefined : byRange(spot.page.call, CALL, spot, values);
}

/** The ranges are the same for every ordinary size, so alone they fold too much to a small raise. */
function priceDefence(spot: ChartSpot, values: ChartValues): Proposal | undefined {
  if (!values.defend_by_price || spot.table.raises === 0) return undefined;
  return defence('price_defence', spot, values);
}

/** The rule takes the range's name, so an explanation leads straight to the text to edit. */
function byRange(
  name: RangeName,
  action: Action,
  { table, hole, figures, chart }: ChartSpot,
  values: ChartValues,
): Proposal {
  const weight = chart[name].weightOf(hole);
  const tests = [above(WEIGHT_NAMES[name], weight, 0)];
  const limit =
    values.ordinary_open_limit *
    largestBlind(table) *
    pow(values.ordinary_reraise_limit, Math.max(0, table.raises - 1));
  if (table.currentBet > limit) {
    const kept = pow(limit / table.currentBet, values.oversize_exponent);
    tests.push(
      atMost('percentile', figures.percentile, (kept * chart[name].total()) / COMBO_COUNT),
    );
  }
  return { rule: name, action, tests, chance: weight };
}
