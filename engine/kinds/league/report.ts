import { rateOf, type Verdict, type WinRate } from '../../experiments/results/results.ts';
import { winRateChart } from '../../reports/charts/estimates-chart.ts';
import { heightOfMatrix, matrixChart } from '../../reports/charts/matrix-chart.ts';
import { LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { conditionsAt } from '../../reports/conditions.ts';
import { estimateColumns, formatRows, runColumns, type Row } from '../../reports/csv.ts';
import { flagsOf, lengthOf, matchMethodOf, sessionFlagOf } from '../../reports/method.ts';
import { heading, tableBlock } from '../../reports/report.ts';
import { sessionBlocks } from '../../reports/session-blocks.ts';
import { CASH_UNITS } from '../../reports/units.ts';
import { playersVerdict, verdictSoFar } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';
import { leagueFileOf, type League, type LeagueResults } from './league.ts';
import { byRank, pairMatrix, pairsTable, rankingTable } from './tables.ts';

export const LEAGUE_REPORT: KindReport<League, LeagueResults> = {
  question: ({ players }) => `Which of these ${players.length} bots does best among the others?`,
  verdict: (results) => verdictSoFar(results, () => playersVerdict(results)),
  conditions: ({ game }) => conditionsAt(game, 'each other'),
  summary: (results) => [
    `${results.name}: ${lengthOf(results)} for each bot, seed ${results.seed}`,
    rankingTable(results),
    pairsTable(results),
  ],
  findings({ results }) {
    const [matrix, ranked] = [pairMatrix(results), byRank(results)];
    const height = heightOfMatrix(matrix);
    return [
      heading('Ranking'),
      {
        kind: 'chart',
        option: winRateChart(ranked, LIGHT_PALETTE),
        caption: 'Win rates with 95% intervals.',
        height,
      },
      tableBlock(rankingTable(results)),
      ...sessionBlocks(ranked),
      heading('Pairs'),
      {
        kind: 'chart',
        option: matrixChart(matrix, LIGHT_PALETTE, CASH_UNITS),
        caption:
          "What the row's bot wins from the column's, in bb/100. A triangle marks a significant result.",
        height,
      },
      tableBlock(pairsTable(results)),
    ];
  },
  method: (league, results) =>
    matchMethodOf(league, results, {
      length: `${lengthOf(results)} for each bot`,
      own: [
        'The ranking is from one table, at which all the bots take turns and sit out alike.',
        'Each pair also plays by itself, on deals of its own and with half the seats each. It gets a ' +
          'verdict only if its interval excludes zero after widening for the number of pairs (Bonferroni).',
      ],
    }),
  csv(results) {
    const { players, matrix } = results;
    const rowOf = (
      name: string,
      against: string,
      one: WinRate & { rank?: number; verdict?: Verdict },
    ): Row => [
      ['name', name],
      ['against', against],
      ['rank', one.rank],
      ...estimateColumns('bbPer100', rateOf(one), one.ci95),
      ['verdict', one.verdict],
      ...runColumns(results),
    ];
    const rows = [
      ...players.map((one) => rowOf(one.name, '', one)),
      ...matrix.flatMap((line, row) =>
        line.flatMap((pair, column) =>
          pair ? [rowOf(players[row].name, players[column].name, pair)] : [],
        ),
      ),
    ];
    return formatRows(rows[0], rows);
  },
  command({ players, game }) {
    const { stacks, bigBlind, hands, seed } = game;
    const flags = flagsOf({ seats: stacks.length, 'stack-bb': stacks[0] / bigBlind, hands, seed });
    return [
      'league',
      ...players.map((_, at) => `config/${leagueFileOf(at)}`),
      ...flags,
      ...sessionFlagOf(game),
    ];
  },
};
