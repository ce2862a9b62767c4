// How a bot's standing over a panel is told, by a gauntlet and by the runs that end in one.
import type { Panel } from '../config/experiment.ts';
import { opponentsOfPanel } from '../config/panel.ts';
import { counted } from '../config/wording.ts';
import type { GauntletFindings } from '../experiments/panel/gauntlet-round.ts';
import {
  judgedValue,
  type PanelFigures,
  type PanelVerdict,
  type Standing,
  type TableStanding,
} from '../experiments/panel/standing.ts';
import { FEWEST_MOVED_DEALS } from '../experiments/results/player-result.ts';
import { rateOf, type CommonResults, type Verdict } from '../experiments/results/results.ts';
import type { Interval } from '../math/estimate.ts';
import { estimatesChart, type NamedEstimate } from './charts/estimates-chart.ts';
import { LIGHT_PALETTE, type ChartOption, type ChartPalette } from './charts/style.ts';
import { describeLineup, describeOpponents } from './conditions.ts';
import { estimateColumns, type Row } from './csv.ts';
import { describeGame } from './method.ts';
import { formatCount, formatInterval, formatSigned, formatWithMargin } from './numbers.ts';
import { heading, tableBlock, type Block } from './report.ts';
import { formatRate, type Table } from './tables.ts';
import { unitsOf, type Units } from './units.ts';
import { describeDelta, listOf } from './verdict.ts';

const POOLED = 'Pooled';

export const unitOf = ({ pooled }: Standing, units: Units): string =>
  pooled.delta === undefined ? units.rate : units.delta;
export const intervalOfScore = ({ deltaCi95, ci95 }: PanelFigures): Interval => deltaCi95 ?? ci95;

export function estimateOfFigures(
  name: string,
  figures: PanelFigures,
  key?: string,
): NamedEstimate {
  return {
    key,
    name,
    value: judgedValue(figures),
    interval: intervalOfScore(figures),
    verdict: figures.verdict,
  };
}

/** A sentence or two, without the last full stop. */
export function gauntletVerdict(findings: GauntletFindings, units: Units): string {
  const { bot, against, verdict, pooled, tables, worstTable, worstBound } = findings;
  const unit = unitOf(findings, units);
  const figureOf = (one: PanelFigures): string =>
    formatWithMargin(judgedValue(one), intervalOfScore(one), 1);
  const at = (wanted: Verdict): string =>
    listOf(
      tables.filter((one) => one.verdict === wanted).map((one) => `${one.name} (${figureOf(one)})`),
    );
  const [ahead, behind] = against
    ? [`is better than ${against}`, `is worse than ${against}`]
    : ['wins', 'loses'];
  const [gains, loses] = against ? ['better', 'worse'] : ['wins', 'loses'];
  if (Number.isNaN(judgedValue(pooled))) {
    const begun = tables.filter(({ hands }) => hands > 0).length;
    const harm = at('worse') && `, and ${bot} ${behind} at ${at('worse')}`;
    return `${begun} of ${tables.length} tables have been played, so there is no pooled result yet${harm}`;
  }
  const whole = describeDelta(
    { delta: judgedValue(pooled), deltaCi95: intervalOfScore(pooled) },
    unit,
  );
  const worst =
    `The worst table is ${tables[worstTable].name}, at ${figureOf(tables[worstTable])}; ` +
    `none is likely to be below ${formatSigned(worstBound, 1)}`;
  switch (verdict) {
    case 'identical':
      return `${bot} played just as ${against} does at every table`;
    case 'better':
      return `${bot} ${ahead} over the panel, at ${whole}, and no table is shown to be ${against ? 'worse' : 'a loss'}. ${worst}`;
    case 'worse':
      return `${bot} ${behind} over the panel, at ${whole}. ${worst}`;
    case 'unclear':
      return `${bot} is not yet distinguishable from ${against ?? 'breaking even'} over the panel, at ${whole}. ${worst}`;
    case 'mixed': {
      const sides = [
        at('worse') && `${loses} at ${at('worse')}`,
        at('better') && `${gains} at ${at('better')}`,
      ];
      const subject = against ? `against ${against}, ${bot} is` : bot;
      return `Mixed: ${subject} ${sides.filter(Boolean).join(', but ')}. Pooled, it is at ${whole}. ${worst}`;
    }
  }
}

export function describePanel({ name, tables }: Pick<Panel, 'name' | 'tables'>): string {
  const spanOf = (values: number[]): string =>
    [...new Set([Math.min(...values), Math.max(...values)])].join(' to ');
  const opponents = [...new Set(opponentsOfPanel({ tables }).map((one) => one.name))];
  return (
    `the ${counted(tables.length, 'table')} of "${name}", against ${listOf(opponents)}: ` +
    `${spanOf(tables.map(({ game }) => game.stacks.length))} seats, ` +
    `${spanOf(tables.map(({ game }) => Math.round(game.stacks[0] / game.bigBlind)))} big blinds deep`
  );
}

export const describeTables = ({ tables }: Pick<Panel, 'tables'>): string =>
  tables
    .map(
      ({ name, game, lineup, weight }) =>
        `${name} (weight ${weight}), against ${describeLineup(lineup)}. ${describeGame(game)}`,
    )
    .join(' ');

const RATE_LABELS: Partial<Record<PanelVerdict, string>> = { better: 'wins', worse: 'loses' };

export function standingLabel(verdict: PanelVerdict, { delta }: PanelFigures): string {
  if (verdict === 'identical') return 'no change';
  return (delta === undefined ? RATE_LABELS[verdict] : undefined) ?? verdict;
}

/** A row for each table, and a last one for all of them pooled. */
export function standingTable({ tables, pooled }: Standing, { rate, trials }: Units): Table {
  const hasDeltas = pooled.delta !== undefined;
  const cellsOf = (one: PanelFigures): string[] => [
    formatSigned(judgedValue(one)),
    formatInterval(intervalOfScore(one)),
    standingLabel(one.verdict, one),
    ...(hasDeltas ? [formatCount(one.changedHands ?? 0), formatRate(one, 1)] : []),
  ];
  return {
    header: [
      'Table',
      'Game',
      'Weight',
      hasDeltas ? 'Delta' : rate,
      '95% interval',
      'Verdict',
      ...(hasDeltas ? [`Changed ${trials}`, rate] : []),
    ],
    rows: [
      ...tables.map((one) => [
        one.name,
        one.conditions.replace('big blinds deep', 'BB'),
        String(one.weight),
        ...cellsOf(one),
      ]),
      [POOLED, '', '', ...cellsOf(pooled)],
    ],
    textColumns: 2,
  };
}

export const heightOfStanding = ({ tables }: Standing): number => 100 + 24 * (tables.length + 1);

/** A click on a table gives its number. */
export function standingChart(
  standing: Standing,
  palette: ChartPalette,
  units: Units,
): ChartOption {
  const rows = standing.tables.map((one, at) => estimateOfFigures(one.name, one, String(at)));
  const estimates = [...rows, estimateOfFigures(POOLED, standing.pooled)].filter(({ value }) =>
    Number.isFinite(value),
  );
  const unit = unitOf(standing, units);
  const axis = `${standing.pooled.delta === undefined ? 'Win rate' : 'Delta'} (${unit})`;
  return estimatesChart(estimates, axis, palette, { ...units, delta: unit });
}

export function gauntletBlocks(findings: GauntletFindings, units: Units): Block[] {
  return [
    heading(`The gauntlet of ${findings.bot}`),
    {
      kind: 'chart',
      option: standingChart(findings, LIGHT_PALETTE, units),
      caption:
        'Each table and their weighted mean, with 95% intervals. A triangle marks a significant result.',
      height: heightOfStanding(findings),
    },
    tableBlock(standingTable(findings, units)),
  ];
}

export const PANEL_METHOD = [
  'Each table has deals of its own, and the pooled result is the mean of the tables by their weights. ' +
    'A table gets a verdict only if its interval excludes zero after widening for the number of tables ' +
    `(Bonferroni) and for skew, and ${FEWEST_MOVED_DEALS} deals or more count towards it.`,
  '"Better" needs a pooled gain and no table that is worse, and "worse" a pooled loss and no table that ' +
    'is better. Any other result with a loss in it is "mixed".',
];

/** A row for the pooled result, with the verdict of the whole, and one for each table. */
export function standingRows({ tables, pooled, verdict }: Standing): Row[] {
  const rowOf = (one: PanelFigures & Partial<TableStanding>, judged: PanelVerdict): Row => [
    ['table', one.name ?? 'pooled'],
    ['seats', one.seats],
    ['weight', one.weight],
    ...estimateColumns(one.roi === undefined ? 'bbPer100' : 'roi', rateOf(one), one.ci95),
    ...estimateColumns('delta', one.delta, one.deltaCi95 ?? null),
    ['changedHands', one.changedHands],
    ['verdict', judged],
  ];
  return [rowOf(pooled, verdict), ...tables.map((one) => rowOf(one, one.verdict))];
}

/** What a gauntlet at the end of a run adds to each part of its report; nothing if it has none. */
export function afterwards(results: CommonResults & { readonly gauntlet?: GauntletFindings }): {
  verdict: string;
  summary: (string | Table)[];
  blocks: Block[];
  method: string[];
} {
  const [{ gauntlet }, units] = [results, unitsOf(results)];
  if (gauntlet === undefined) return { verdict: '', summary: [], blocks: [], method: [] };
  const { bot, panel, hands, plannedHands, tables } = gauntlet;
  const length = `${formatCount(plannedHands)} ${units.trials} at each table of "${panel}"`;
  const isOver = hands >= plannedHands;
  const opponents = tables.map((one) => `${one.name} has ${describeOpponents(one.opponents)}`);
  return {
    verdict: ` ${isOver ? 'The gauntlet' : 'The gauntlet so far'}: ${gauntletVerdict(gauntlet, units).replace(/^Mixed: /, 'mixed; ')}.`,
    summary: [`The gauntlet of ${bot}: ${length}`, standingTable(gauntlet, units)],
    blocks: gauntletBlocks(gauntlet, units),
    method: [
      `The leader ${isOver ? 'then played' : 'has yet to finish'} ${length}, on fresh deals. ${opponents.join('; ')}.`,
      ...PANEL_METHOD,
    ],
  };
}
