import { rateOf } from '../../experiments/results/results.ts';
import type { EstimateMatrix } from '../../reports/charts/matrix-chart.ts';
import { formatInterval, formatSigned, formatWithMargin } from '../../reports/numbers.ts';
import { estimateOfFigures } from '../../reports/panel.ts';
import type { Table } from '../../reports/tables.ts';
import type { LeagueResults } from './league.ts';

type Ranked = LeagueResults['players'][number];

export const byRank = ({ players }: LeagueResults): Ranked[] =>
  players.toSorted((one, other) => one.rank - other.rank);

export function rankingTable(results: LeagueResults): Table {
  const ranked = byRank(results);
  // Intervals that are apart show a lead, however the rates correlate.
  const aheadOf = (one: Ranked): number =>
    ranked.filter((other) => other.ci95[1] < one.ci95[0]).length;
  return {
    header: [
      'Rank',
      'Bot',
      'bb/100',
      '95% interval',
      'Clearly ahead of',
      'Pairs won',
      'Pairs lost',
    ],
    rows: ranked.map((one) => {
      const verdicts = results.matrix[results.players.indexOf(one)].map((pair) => pair?.verdict);
      const counts = ['better', 'worse'].map(
        (wanted) => verdicts.filter((verdict) => verdict === wanted).length,
      );
      return [
        String(one.rank),
        one.name,
        formatSigned(rateOf(one)),
        formatInterval(one.ci95),
        ...[aheadOf(one), ...counts].map(String),
      ];
    }),
    textColumns: 2,
  };
}

/** In the order of the ranking. A click gives the pair's table. */
export function pairMatrix(results: LeagueResults): EstimateMatrix {
  const order = byRank(results).map((one) => results.players.indexOf(one));
  const names = order.map((at) => results.players[at].name);
  const cells = order.map((player, row) =>
    order.map((other, column) => {
      const pair = results.matrix[player][other];
      return pair
        ? estimateOfFigures(`${names[row]} against ${names[column]}`, pair, String(pair.table))
        : undefined;
    }),
  );
  return { rows: names, columns: names, cells };
}

export function pairsTable(results: LeagueResults): Table {
  const { rows, cells } = pairMatrix(results);
  return {
    header: ['Wins from', ...rows.map((_, at) => String(at + 1))],
    rows: cells.map((line, row) => [
      `${row + 1} ${rows[row]}`,
      ...line.map((cell) => (cell ? formatWithMargin(cell.value, cell.interval, 0) : '')),
    ]),
    textColumns: 1,
  };
}
