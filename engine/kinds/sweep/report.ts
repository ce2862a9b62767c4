import type { Sweep } from '../../config/experiment.ts';
import { FEWEST_MOVED_DEALS } from '../../experiments/results/player-result.ts';
import { leadingPoint } from '../../experiments/results/point-result.ts';
import type { PointResult, SweepResults } from '../../experiments/results/results.ts';
import { LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { sweepChart } from '../../reports/charts/sweep-chart.ts';
import { conditionsAt, describeLineup } from '../../reports/conditions.ts';
import { estimateColumns, matchCsv, type Row } from '../../reports/csv.ts';
import { diffBlocks, playerBlocks } from '../../reports/match-blocks.ts';
import { lengthFlagOf, lengthOf, matchMethodOf, observationsOf } from '../../reports/method.ts';
import { formatCount } from '../../reports/numbers.ts';
import { afterwards, describePanel } from '../../reports/panel.ts';
import { heading, type Block } from '../../reports/report.ts';
import { eventNotes, playersTable, pointsTable } from '../../reports/tables.ts';
import { unitsOf } from '../../reports/units.ts';
import { referenceName, sweepQuestion, verdictSoFar, withRoles } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';
import type { SweepRunResults } from './sweep-course.ts';
import { sweepOutcome, sweepVerdict } from './verdict.ts';

const SWEEP_METHOD = [
  'All points saw the same cards and random numbers, and a delta is the mean of the differences ' +
    'from the reference, deal by deal. Its interval widens when few deals make up its variance.',
  'A point is called better or worse only if its interval excludes zero after widening for the ' +
    `number of points (Bonferroni), and ${FEWEST_MOVED_DEALS} deals or more ended differently.`,
];

export const SWEEP_REPORT: KindReport<Sweep, SweepRunResults> = {
  question: sweepQuestion,
  verdict: (results) =>
    verdictSoFar(results, () => sweepVerdict(results)) + afterwards(results).verdict,
  outcome: (results) => results.gauntlet?.verdict ?? sweepOutcome(results),
  conditions({ game, mode, lineup, gauntlet }) {
    const fillers = lineup.length > 0 ? ` and ${describeLineup(lineup)}` : '';
    const opponents =
      mode === 'vs_baseline' ? describeLineup(lineup) : `the other points${fillers}`;
    return conditionsAt(game, opponents, gauntlet && describePanel(gauntlet));
  },
  topics: ({ parameters }) => parameters.map(({ path }) => path),
  summary: (results) => [
    `${results.name}: ${lengthOf(results)} for each point, seed ${results.seed}`,
    pointsTable(results),
    ...(results.players.length > 0 ? [playersTable(withRoles(results), unitsOf(results))] : []),
    ...eventNotes(results),
    ...afterwards(results).summary,
  ],
  findings: (input) => [
    ...pointBlocks(input.results),
    ...afterwards(input.results).blocks,
    ...diffBlocks(input),
    ...playerBlocks(input),
  ],
  method: (sweep, results) =>
    matchMethodOf(sweep, results, {
      length: `${lengthOf(results)} for each point, in ${observationsOf(results)}`,
      own: [...SWEEP_METHOD, ...confirmationMethodOf(results), ...afterwards(results).method],
    }),
  csv: (results) => matchCsv(results, (point) => gauntletColumns(results, point)),
  command: (_, results) => ['sweep', 'config/sweep.toml', ...lengthFlagOf(results)],
};

function pointBlocks(results: SweepResults): Block[] {
  const units = unitsOf(results);
  const caption = `Each point's win rate less that of ${referenceName(results)}, with 95% intervals. A triangle marks a significant difference.`;
  return [
    heading('Points'),
    { kind: 'chart', option: sweepChart(results, LIGHT_PALETTE, units), caption },
    { kind: 'table', table: pointsTable(results) },
  ];
}

function confirmationMethodOf(results: SweepResults): string[] {
  if (results.confirmation === undefined) return [];
  const { hands, plannedHands } = results.confirmation;
  const standing =
    hands >= plannedHands
      ? 'The leading point was played again on as many fresh deals'
      : `The leading point has played ${formatCount(hands)} of ${formatCount(plannedHands)} ${unitsOf(results).trials} on fresh deals`;
  return [
    `${standing}, which had no part in choosing it. It is confirmed if, at their end, that interval is above zero.`,
  ];
}

/** Filled only in the leader's row. */
function gauntletColumns({ gauntlet, points }: SweepRunResults, point: PointResult): Row {
  const own = gauntlet && point === leadingPoint(points) ? gauntlet : undefined;
  return [
    ...estimateColumns('gauntletDelta', own?.pooled.delta, own?.pooled.deltaCi95 ?? null),
    ['gauntletVerdict', own?.verdict],
  ];
}
