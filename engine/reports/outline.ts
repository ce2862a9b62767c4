import { configFilesOf } from '../config/write/write-config.ts';
import { SPLITS } from '../experiments/trials/causes.ts';
import { leadingPoint } from '../experiments/results/point-result.ts';
import type { PlayerResult, SweepResults } from '../experiments/results/results.ts';
import type { SearchResults } from '../kinds/search/results.ts';
import { winRateChart } from './charts/estimates-chart.ts';
import { searchChart, searchValuesChart } from './charts/search-chart.ts';
import { LIGHT_PALETTE } from './charts/style.ts';
import { sweepChart } from './charts/sweep-chart.ts';
import { winningsChart } from './charts/winnings-chart.ts';
import { commandOf, methodOf } from './method.ts';
import type { Block, ReportInput } from './report.ts';
import { searchTables } from './search.ts';
import {
  diffTable,
  placesTable,
  playersTable,
  pointsTable,
  positionsTable,
  rulesTable,
  styleTable,
} from './tables.ts';
import { type Units, unitsOf } from './units.ts';
import { questionOf, referenceName, verdictOf } from './verdict.ts';

const heading = (text: string): Block => ({ kind: 'heading', text });

/** What a report says, in order, whatever its format. */
export function outlineOf(input: ReportInput): Block[] {
  const { experiment, results } = input;
  return [
    { kind: 'title', text: results.name },
    { kind: 'paragraph', text: questionOf(results) },
    { kind: 'verdict', text: verdictOf(results) },
    ...results.warnings.map((text): Block => ({ kind: 'paragraph', text })),
    ...(results.kind === 'sweep' ? [...pointBlocks(results), ...diffBlocks(results, input)] : []),
    ...(results.kind === 'sweep' && results.search && results.deals === 0
      ? []
      : playerBlocks(input)),
    heading('Method'),
    { kind: 'list', items: methodOf(experiment, results) },
    ...reproductionBlocks(input),
  ];
}

function searchBlocks(search: SearchResults, units: Units): Block[] {
  return [
    heading('The search'),
    {
      kind: 'chart',
      option: searchChart(search, LIGHT_PALETTE, units),
      caption:
        'The gain over the unchanged bot at each step, and then on fresh deals, with 95% intervals.',
    },
    {
      kind: 'chart',
      option: searchValuesChart(search, LIGHT_PALETTE, units),
      caption: 'Where each parameter stood within its bounds.',
    },
    ...searchTables(search, units).map((table): Block => ({ kind: 'table', table })),
  ];
}

function pointBlocks(results: SweepResults): Block[] {
  const units = unitsOf(results);
  if (results.search) return searchBlocks(results.search, units);
  const caption = `Each point's win rate less that of ${referenceName(results)}, with 95% intervals. A triangle marks a significant difference.`;
  return [
    heading('Points'),
    { kind: 'chart', option: sweepChart(results, LIGHT_PALETTE, units), caption },
    { kind: 'table', table: pointsTable(results) },
  ];
}

function diffBlocks(results: SweepResults, { detailsOf }: ReportInput): Block[] {
  const units = unitsOf(results);
  const changed = results.points.filter(({ changedHands }) => changedHands > 0);
  if (changed.length === 0) return [];
  const { key, name } = leadingPoint(changed);
  const { diff } = detailsOf(key);
  if (diff.rule.length === 0) return [];
  const text =
    `Changed ${units.trials} are put down to the first decision at which the two bots part. ` +
    `The rows of each table add up to the delta, in ${units.delta}.`;
  return [
    heading(`Where ${name} wins and loses`),
    { kind: 'paragraph', text },
    ...SPLITS.map((split): Block => ({ kind: 'table', table: diffTable(diff, split, units) })),
  ];
}

function playerBlocks({ results, detailsOf }: ReportInput): Block[] {
  const shown: readonly PlayerResult[] =
    results.kind === 'sweep' ? [leadingPoint(results.points), ...results.players] : results.players;
  const units = unitsOf(results);
  const [title, breakdown] = results.countedIn
    ? ['Prize share and finishing places', placesTable]
    : ['Win rate by position (bb/100)', positionsTable];
  const shownCurves = shown.map(({ key }) => detailsOf(key).curve);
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
    heading('How they played'),
    { kind: 'table', table: styleTable(shown) },
    heading(title),
    { kind: 'table', table: breakdown(shown) },
    heading('Decisions by rule'),
    { kind: 'table', table: rulesTable(shown) },
  ];
}

function reproductionBlocks(input: ReportInput): Block[] {
  const { experiment, results, engine, createdAt } = input;
  const facts = [
    `Seed ${results.seed}; signature ${results.signature}.`,
    `Holdem Lab ${engine.version}, engine ${engine.signature}; started ${createdAt}.`,
  ];
  return [
    heading('Reproduce it'),
    { kind: 'list', items: facts },
    { kind: 'paragraph', text: "In the run's folder, or beside a copy of the files below:" },
    { kind: 'command', text: commandOf(input) },
    ...configFilesOf(experiment).map(({ path, text }): Block => ({
      kind: 'file',
      path: `config/${path}`,
      text,
    })),
  ];
}
