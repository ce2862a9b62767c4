import { FEWEST_MOVED_DEALS } from '../experiments/results/player-result.ts';
import type { SearchConfirmation, SearchResults } from '../kinds/search/results.ts';
import { formatCount, formatInterval, formatSigned } from './numbers.ts';
import type { Table } from './tables.ts';
import type { Units } from './units.ts';

/** Within the run's folder. */
export const FOUND_BOT_FILE = 'found-bot.toml';

/** The values, and once they are confirmed or not, the gain at each table. */
export function searchTables({ parameters, confirmation }: SearchResults, units: Units): Table[] {
  const values: Table = {
    header: ['Parameter', 'Unchanged', confirmation ? 'Found' : 'So far', 'From', 'To'],
    rows: parameters.map(({ path, ownValue, value, from, to }) =>
      [path, ownValue, value, from, to].map(String),
    ),
    textColumns: 1,
  };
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

/** `Gen 3, 2 × Gen 1` */
function describeOpponents(names: readonly string[]): string {
  const groups = [...new Set(names)].map((name) => {
    const seats = names.filter((other) => other === name).length;
    return seats === 1 ? name : `${seats} × ${name}`;
  });
  return groups.join(', ') || 'itself';
}

export function searchMethodOf({ plannedSteps, confirmation }: SearchResults): string[] {
  const hasSeveralTables = confirmation !== undefined && confirmation.tables.length > 1;
  return [
    `The search takes ${plannedSteps} steps of stochastic approximation (SPSA). Each plays values ` +
      'on both sides of the present ones on the same deals, and moves towards those that did better.',
    `The found bot, ${FOUND_BOT_FILE} in the run's folder, then plays deals that had no part in ` +
      'choosing it. It is confirmed if the interval of its gain is above zero, and ' +
      `${FEWEST_MOVED_DEALS} deals or more ended differently.`,
    ...(hasSeveralTables
      ? ['The tables count equally. The diff, the players and the game shown are of the first.']
      : []),
  ];
}
