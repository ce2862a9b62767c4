import type { Standing } from '../../experiments/panel/standing.ts';
import { CHALLENGER_PATH } from '../../experiments/plan/points.ts';
import { heightOfMatrix, matrixChart } from '../../reports/charts/matrix-chart.ts';
import { LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { formatRows, runColumns, type Row } from '../../reports/csv.ts';
import { lengthOf, matchMethodOf } from '../../reports/method.ts';
import {
  afterwards,
  describePanel,
  describeTables,
  gauntletVerdict,
  PANEL_METHOD,
  standingRows,
} from '../../reports/panel.ts';
import { heading, tableBlock } from '../../reports/report.ts';
import { unitsOf } from '../../reports/units.ts';
import { listOf, sweepQuestion, verdictSoFar } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';
import {
  leaderAmong,
  type PanelPoint,
  type PanelSweep,
  type PanelSweepResults,
} from './experiment.ts';
import { panelPointsTable, pointMatrix } from './tables.ts';

export const PANEL_SWEEP_REPORT: KindReport<PanelSweep, PanelSweepResults> = {
  question: sweepQuestion,
  verdict: (results) =>
    verdictSoFar(results, () => leaderVerdict(results)) + afterwards(results).verdict,
  outcome: (results) => (results.gauntlet ?? leaderAmong(results.points))?.verdict ?? 'identical',
  conditions: ({ panel }) => `Measured at ${describePanel(panel)}.`,
  topics: ({ parameters }) => parameters.map(({ path }) => path),
  summary: (results) => [
    `${results.name}: ${lengthOf(results)} for each point at each table, seed ${results.seed}`,
    panelPointsTable(results),
    ...afterwards(results).summary,
  ],
  findings({ results }) {
    const matrix = pointMatrix(results);
    const caption = `Each point's delta at each table, by ${listOf(Object.keys(results.ownValues))}. A triangle marks a significant one.`;
    return [
      heading('Points'),
      {
        kind: 'chart',
        option: matrixChart(matrix, LIGHT_PALETTE, unitsOf(results)),
        caption,
        height: heightOfMatrix(matrix),
      },
      tableBlock(panelPointsTable(results)),
      ...afterwards(results).blocks,
    ];
  },
  method: (sweep, results) => [
    ...new Set(
      matchMethodOf(sweep, results, {
        length: `${lengthOf(results)} for each point at each table`,
        games: describeTables(sweep.panel),
        own: [
          'All points saw the same cards and random numbers. Their pooled verdicts allow for the number of points.',
          ...PANEL_METHOD,
          ...afterwards(results).method,
        ],
      }),
    ),
  ],
  csv(results) {
    const { points, leader, gauntlet } = results;
    const rowsOf = ({ values }: PanelPoint, standing: Standing, deals: string): Row[] =>
      standingRows(standing).map((row) => [
        ...Object.entries(values),
        ['deals', deals],
        ...row,
        ...runColumns(results),
      ]);
    const rows = points.flatMap((point) => [
      ...rowsOf(point, point, 'shared'),
      ...(gauntlet && point.key === leader ? rowsOf(point, gauntlet, 'fresh') : []),
    ]);
    return formatRows(rows[0], rows);
  },
  command: () => ['sweep', 'config/sweep.toml'],
};

function leaderVerdict(results: PanelSweepResults): string {
  const { points, panel, bot, hands, plannedHands } = results;
  const leader = leaderAmong(points);
  if (leader === undefined) return `No point changed any decision of ${bot}`;
  const against = CHALLENGER_PATH in results.ownValues ? bot : 'the unchanged bot';
  return gauntletVerdict(
    { ...leader, panel, bot: leader.name, against, hands, plannedHands },
    unitsOf(results),
  );
}
