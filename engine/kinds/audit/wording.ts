import type { Interval } from '../../math/estimate.ts';
import { formatCount, formatCounted } from '../../reports/numbers.ts';
import type { Table } from '../../reports/tables.ts';
import type { AuditResults, Loss, RuleLoss } from './experiment.ts';

export const ASSUMPTIONS =
  "A loss is against a solver that knows the bot's range at the start of the street, but does not adapt to it, and " +
  'with the best play afterwards. So a wrong mix of actions that are worth the same costs nothing here, though an exploiter would punish it.';

const formatBounds = ([low, high]: Interval): string =>
  Number.isFinite(high) ? `${low.toFixed(2)} to ${high.toFixed(2)}` : 'too few spots';

export const formatLoss = ({ loss, lossCi95 }: Loss): string =>
  `${loss.toFixed(2)} bb/100 (${formatBounds(lossCi95)})`;

export function describeStreets({ streets }: AuditResults): string {
  const parts = streets.map((one) =>
    one.solvedSpots === 0
      ? `No spot was solved on the ${one.street}.`
      : `On the ${one.street}, in ${formatCounted(one.solvedSpots, 'spot')}: ${formatLoss(one)}, and ${one.solverLoss.toFixed(2)} for the solver's own strategy.`,
  );
  return parts.join(' ');
}

export function rulesTable(rules: readonly RuleLoss[]): Table {
  return {
    header: ['Street', 'Rule', 'Loss, bb/100', '95% interval', 'Spots'],
    rows: rules.map(({ street, rule, loss, lossCi95, spots }) => [
      street,
      rule,
      loss.toFixed(2),
      formatBounds(lossCi95),
      formatCount(spots),
    ]),
    textColumns: 2,
  };
}
