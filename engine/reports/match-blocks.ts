import { leadingPoint, pointToShow } from '../experiments/results/point-result.ts';
import type { MatchResults, PlayerResult, SweepResults } from '../experiments/results/results.ts';
import { SPLITS } from '../experiments/tally/causes.ts';
import { winRateChart } from './charts/estimates-chart.ts';
import { LIGHT_PALETTE } from './charts/style.ts';
import { winningsChart } from './charts/winnings-chart.ts';
import { heading, type Block, type ReportInput } from './report.ts';
import { sessionBlocks } from './session-blocks.ts';
import {
  diffTable,
  placesTable,
  playersTable,
  positionsTable,
  rulesTable,
  styleTable,
} from './tables.ts';
import { unitsOf } from './units.ts';
import { withRoles } from './verdict.ts';

type Findings<Results> = Pick<ReportInput<unknown, Results>, 'results' | 'detailsOf'>;

/** Where the leading point wins and loses. */
export function diffBlocks({ results, detailsOf }: Findings<SweepResults>): Block[] {
  const units = unitsOf(results);
  const changed = results.points.filter(({ changedHands }) => changedHands > 0);
  if (changed.length === 0) return [];
  const { key, name, delta } = leadingPoint(changed);
  const { diff } = detailsOf(key);
  if (diff.rule.length === 0) return [];
  const text =
    `Changed ${units.trials} are put down to the first decision at which the two bots part. ` +
    `The rows of each table add up to the delta, in ${units.delta}.`;
  return [
    heading(
      `Where ${name}${delta < 0 && changed.length > 1 ? ', the least bad change,' : ''} wins and loses`,
    ),
    { kind: 'paragraph', text },
    ...SPLITS.map((split): Block => ({ kind: 'table', table: diffTable(diff, split, units) })),
  ];
}

export function playerBlocks({ results, detailsOf }: Findings<MatchResults>): Block[] {
  const shown: readonly PlayerResult[] =
    results.kind === 'sweep' ? [pointToShow(results), ...withRoles(results)] : results.players;
  const units = unitsOf(results);
  const [title, breakdown] = results.countedIn
    ? ['Prize share and finishing places', placesTable]
    : ['Win rate by position (bb/100)', positionsTable];
  const shownCurves = shown.map(({ key, name }) => ({ ...detailsOf(key).curve, name }));
  return [
    heading(results.kind === 'sweep' ? 'The leading point and the players' : 'Players'),
    {
      kind: 'chart',
      option: winRateChart(shown, LIGHT_PALETTE, units),
      caption: 'Win rates with 95% intervals.',
    },
    { kind: 'table', table: playersTable(shown, units) },
    {
      kind: 'chart',
      option: winningsChart(shownCurves, LIGHT_PALETTE, units),
      caption: 'Cumulative winnings with 95% bands.',
    },
    ...sessionBlocks(shown),
    heading('How they played'),
    { kind: 'table', table: styleTable(shown) },
    heading(title),
    { kind: 'table', table: breakdown(shown) },
    heading('Decisions by rule'),
    { kind: 'table', table: rulesTable(shown) },
  ];
}
