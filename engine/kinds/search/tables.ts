import { describeOpponents } from '../../reports/conditions.ts';
import { formatCount, formatInterval, formatSigned } from '../../reports/numbers.ts';
import { standingTable } from '../../reports/panel.ts';
import type { Table } from '../../reports/tables.ts';
import type { Units } from '../../reports/units.ts';
import type { SearchConfirmation, SearchResults } from './results.ts';

/** The values, and once they are confirmed or not, the gain at each table. */
export function searchTables(
  { parameters, confirmation, standing }: SearchResults,
  units: Units,
): Table[] {
  const values: Table = {
    header: ['Parameter', 'Unchanged', confirmation ? 'Found' : 'So far', 'From', 'To'],
    rows: parameters.map(({ path, ownValue, value, from, to, isPercentage }) => [
      path,
      ...[ownValue, value, from, to].map((one) => `${one}${isPercentage ? '%' : ''}`),
    ]),
    textColumns: 1,
  };
  if (standing) return [values, standingTable(standing, units)];
  return confirmation ? [values, gainsTable(confirmation, units)] : [values];
}

function gainsTable({ tables }: SearchConfirmation, units: Units): Table {
  return {
    header: [
      'On fresh deals, against',
      `Gain (${units.delta})`,
      '95% interval',
      units.trialsHeading,
      `Changed ${units.trials}`,
    ],
    rows: tables.map(({ opponents, delta, deltaCi95, hands, changedHands }) => [
      describeOpponents(opponents),
      formatSigned(delta),
      formatInterval(deltaCi95),
      formatCount(hands),
      formatCount(changedHands),
    ]),
    textColumns: 1,
  };
}
