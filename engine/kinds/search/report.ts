import { describeSeating } from '../../config/seating-words.ts';
import { FEWEST_MOVED_DEALS } from '../../experiments/results/player-result.ts';
import { LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { conditionsAt, describeLineup, elsewhereNote } from '../../reports/conditions.ts';
import { estimateColumns, formatRows, type Cell, type Row } from '../../reports/csv.ts';
import { diffBlocks, playerBlocks } from '../../reports/match-blocks.ts';
import { lengthOf, matchMethodOf } from '../../reports/method.ts';
import {
  afterwards,
  describePanel,
  describeTables,
  gauntletVerdict,
  PANEL_METHOD,
} from '../../reports/panel.ts';
import { heading, type Block } from '../../reports/report.ts';
import { eventNotes } from '../../reports/tables.ts';
import { unitsOf, type Units } from '../../reports/units.ts';
import { describeDelta, questionAbout } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';
import { FOUND_BOT_FILE } from '../kind.ts';
import { searchChart, searchValuesChart } from './charts.ts';
import type { Search } from './experiment.ts';
import type { SearchResults, SearchRunResults, SearchStep } from './results.ts';
import { searchTables } from './tables.ts';

export const SEARCH_REPORT: KindReport<Search, SearchRunResults> = {
  question: (results) => questionAbout(pathsOf(results.search), results),
  verdict: (results) => searchVerdict(results) + afterwards(results).verdict,
  outcome: ({ gauntlet, search }) => (gauntlet ?? search.standing ?? search.confirmation)?.verdict,
  conditions({ game, tables, panel, gauntlet }) {
    if (panel) return `Measured at ${describePanel(panel)}.`;
    const later = gauntlet && describePanel(gauntlet);
    if (tables.length === 1) return conditionsAt(game, describeLineup(tables[0].lineup), later);
    const each = tables.map(
      ({ stacks, lineup }) => `${describeLineup(lineup)} (${describeSeating({ ...game, stacks })})`,
    );
    return `Measured against ${each.join('; ')}. ${elsewhereNote(later)}`;
  },
  topics: pathsOf,
  summary: (results) => [
    `${results.name}: ${lengthOf(results)}, seed ${results.seed}`,
    ...searchTables(results.search, unitsOf(results)),
    ...eventNotes(results),
    ...afterwards(results).summary,
  ],
  findings: (input) => [
    ...searchBlocks(input.results.search, unitsOf(input.results)),
    ...afterwards(input.results).blocks,
    ...diffBlocks(input),
    ...(input.results.deals > 0 ? playerBlocks(input) : []),
  ],
  method: (search, results) =>
    matchMethodOf(search, results, {
      length: `${lengthOf(results)} in all`,
      games: search.panel && describeTables(search.panel),
      own: [...new Set([...searchMethodOf(results.search), ...afterwards(results).method])],
    }),
  csv: searchCsv,
  command: () => ['sweep', 'config/sweep.toml'],
};

function pathsOf({ parameters }: Pick<Search, 'parameters'>): string[] {
  return parameters.map(({ path }) => path);
}

function searchVerdict(results: SearchRunResults): string {
  const [{ bot, search }, { delta: unit }] = [results, unitsOf(results)];
  const { steps, plannedSteps, confirmation } = search;
  if (confirmation === undefined) {
    const last = steps.at(-1);
    const gain = last ? `, and the latest gain over ${bot} was ${describeDelta(last, unit)}` : '';
    return `Nothing is confirmed yet: the search has taken ${steps.length} of ${plannedSteps} steps${gain}.`;
  }
  if (search.standing) {
    const names = { panel: '', bot: 'the found bot', against: bot, hands: 0, plannedHands: 0 };
    return `On fresh deals: ${gauntletVerdict({ ...search.standing, ...names }, unitsOf(results))}.`;
  }
  const { verdict, tables } = confirmation;
  const mean = tables.length > 1 ? `, as the mean of ${tables.length} tables` : '';
  const fresh = describeDelta(confirmation, unit) + mean;
  return {
    better: `The found bot is better than ${bot}, confirmed on fresh deals at ${fresh}.`,
    unclear: `The found bot is not confirmed better than ${bot}: fresh deals gave ${fresh}.`,
    worse: `The found bot is worse than ${bot}: fresh deals gave ${fresh}.`,
    identical: `The search found nothing better: on fresh deals its bot played just as ${bot} does.`,
  }[verdict];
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

function searchMethodOf({
  plannedSteps,
  confirmation,
  standing,
  objective,
}: SearchResults): string[] {
  const hasSeveralTables = confirmation !== undefined && confirmation.tables.length > 1;
  return [
    `The search takes ${plannedSteps} steps of stochastic approximation (SPSA). Each plays values ` +
      'on both sides of the present ones on the same deals, and moves towards those that did better.',
    `The found bot, ${FOUND_BOT_FILE} in the run's folder, then plays deals that had no part in ` +
      'choosing it. It is confirmed if the interval of its gain is above zero, and ' +
      `${FEWEST_MOVED_DEALS} deals or more ended differently.`,
    ...(hasSeveralTables
      ? [
          `The tables count ${standing ? 'by their weights' : 'equally'}. The diff and the players shown are of the first.`,
        ]
      : []),
    ...(objective
      ? ['Each step gives more weight to the tables where the gain so far is least.']
      : []),
    ...(standing ? PANEL_METHOD : []),
  ];
}

/** One row for each step, and a last one for the found bot on fresh deals. */
function searchCsv(results: SearchRunResults): string {
  const { parameters, steps, confirmation } = results.search;
  const rowOf = (step: Cell, figures: Partial<SearchStep>, verdict?: string): Row => [
    ['step', step],
    [unitsOf(results).trials, figures.hands],
    ...parameters.map(({ path, value }): Row[number] => [path, figures.values?.[path] ?? value]),
    ...estimateColumns('delta', figures.delta, figures.deltaCi95 ?? null),
    ['verdict', verdict],
  ];
  const end = rowOf('found', { ...confirmation, hands: results.hands }, confirmation?.verdict);
  const rows = steps.map((step, index) => rowOf(index + 1, step));
  return formatRows(end, confirmation ? [...rows, end] : rows);
}
