import { describeSessions } from '../../config/seating-words.ts';
import { CHALLENGER_KEY } from '../../experiments/panel/standing.ts';
import { formatRows, runColumns } from '../../reports/csv.ts';
import { flagsOf, lengthOf, matchMethodOf, sessionFlagOf } from '../../reports/method.ts';
import {
  describePanel,
  describeTables,
  gauntletBlocks,
  gauntletVerdict,
  PANEL_METHOD,
  standingRows,
  standingTable,
} from '../../reports/panel.ts';
import { heading, tableBlock, type Block, type ReportInput } from '../../reports/report.ts';
import { sessionBlocks } from '../../reports/session-blocks.ts';
import { diffTable } from '../../reports/tables.ts';
import { unitsOf } from '../../reports/units.ts';
import { verdictSoFar } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';
import type { Gauntlet, GauntletResults } from './gauntlet.ts';

export const GAUNTLET_REPORT: KindReport<Gauntlet, GauntletResults> = {
  question: ({ bot, against }) =>
    against
      ? `Is ${bot} better than ${against}, whoever they play?`
      : `Against whom does ${bot} win?`,
  verdict: (results) => verdictSoFar(results, () => gauntletVerdict(results, unitsOf(results))),
  outcome: ({ verdict }) => verdict,
  conditions: ({ panel, game }) =>
    `Measured at ${describePanel(panel)}${game.sessionHands ? `, with ${describeSessions(game)}` : ''}.`,
  summary: (results) => [
    `${results.name}: ${lengthOf(results)} at each table, seed ${results.seed}`,
    standingTable(results, unitsOf(results)),
  ],
  findings: (input) => [
    ...gauntletBlocks(input.results, unitsOf(input.results)),
    ...sessionBlocks([{ name: input.results.bot, sessionCurve: input.results.sessionCurve }]),
    ...worstTableBlocks(input),
  ],
  method: (gauntlet, results) =>
    matchMethodOf(gauntlet, results, {
      length: `${lengthOf(results)} at each table`,
      games: describeTables(gauntlet.panel),
      own: [...(gauntlet.against ? [PAIRING_METHOD] : []), ...PANEL_METHOD],
    }),
  csv(results) {
    const rows = standingRows(results).map((row) => [...row, ...runColumns(results)]);
    return formatRows(rows[0], rows);
  },
  command: ({ against, game }) => [
    ...['gauntlet', 'config/bot.toml', ...(against ? ['--against', 'config/against.toml'] : [])],
    ...flagsOf({ panel: 'config/panel.toml', hands: game.hands, seed: game.seed }),
    ...sessionFlagOf(game),
  ],
};

const PAIRING_METHOD =
  'Both bots saw the same cards and random numbers, and a delta is the mean of their differences, deal by deal.';

function worstTableBlocks({ results, detailsOf }: ReportInput<Gauntlet, GauntletResults>): Block[] {
  const { name, changedHands } = results.tables[results.worstTable];
  if (!changedHands) return [];
  const { diff } = detailsOf(CHALLENGER_KEY, results.worstTable);
  return [
    heading(`Where it wins and loses at its worst table, ${name}`),
    tableBlock(diffTable(diff, 'rule', unitsOf(results))),
  ];
}
