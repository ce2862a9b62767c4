import { describeSeating } from '../../config/seating-words.ts';
import { wordingOf } from '../../grid/protocol/action-wording.ts';
import { parseRequest } from '../../grid/protocol/request.ts';
import { formatCards } from '../../cards/card.ts';
import { stepsOf } from '../../grid/steps.ts';
import { estimatesChart } from '../../reports/charts/estimates-chart.ts';
import { type ChartOption, LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { estimateColumns, formatRows, type Row, runColumns } from '../../reports/csv.ts';
import { describeGame, flagsOf } from '../../reports/method.ts';
import { formatCount, formatCounted } from '../../reports/numbers.ts';
import { heading, paragraph, tableBlock } from '../../reports/report.ts';
import type { Table } from '../../reports/tables.ts';
import { verdictSoFar } from '../../reports/verdict.ts';
import { formatSizes, suggestedGoal } from '../../solver/sizes.ts';
import { actionOf } from '../../table/hand-record.ts';
import type { KindReport } from '../kind-report.ts';
import type { Audit, AuditedSpot, AuditResults, Loss, RuleLoss } from './experiment.ts';
import { ASSUMPTIONS, describeStreets, formatLoss, rulesTable } from './wording.ts';

const RULES_IN_TERMINAL = 12;
const RULES_IN_CHART = 8;

export const AUDIT_REPORT: KindReport<Audit, AuditResults> = {
  question: ({ bot }) => `Which rules of ${bot} lose most against a solver?`,
  verdict: (results) =>
    verdictSoFar(results, () => {
      if (results.solvedSpots === 0)
        return 'No hand came to a heads-up decision on the turn or river, so nothing was audited';
      const first = results.rules.at(0);
      if (!first)
        return 'No rule loses anything in the heads-up turn and river spots that were reached';
      const solved = results.streets.filter(({ solvedSpots }) => solvedSpots > 0);
      const streets = solved.map(({ street }) => street).join(' and ');
      return `It loses ${formatLoss(results)} on the ${streets}, most of all by ${first.rule} on the ${first.street}: ${formatLoss(first)}`;
    }),
  conditions: ({ game }) =>
    `Measured in the spots that it reaches against itself: ${describeSeating(game)}. ${ASSUMPTIONS}`,
  summary: (results) => [
    `${results.bot}: ${formatCounted(results.solvedSpots, 'spot')} from ${formatCount(results.hands)} hands, seed ${results.seed}`,
    ...(results.rules.length > 0 ? [rulesTable(results.rules.slice(0, RULES_IN_TERMINAL))] : []),
    ...(results.rules.length > RULES_IN_TERMINAL
      ? [
          `The most costly of ${results.rules.length} rules. --json lists all, with their worst spots.`,
        ]
      : []),
    describeStreets(results),
  ],
  findings: ({ results }) => [
    paragraph(describeStreets(results)),
    heading('Rules'),
    {
      kind: 'chart',
      option: rulesChart(results.rules.slice(0, RULES_IN_CHART)),
      caption: 'The most costly rules, with 95% intervals.',
    },
    tableBlock(rulesTable(results.rules)),
    heading('Where they lose most'),
    tableBlock(spotsTable(results.rules.slice(0, RULES_IN_CHART))),
  ],
  method: ({ game, spots }) => [
    describeGame(game),
    `The bot plays itself. Each spot is drawn from ${formatCount(game.hands / spots)} hands, with a chance in proportion to its pot, and weighted back. It is one observation, and intervals are 95%, stretched toward the long tail.`,
    `A spot starts where its street is first heads-up, and is solved to ${formatSizes([suggestedGoal(4).target])} of the pot on the turn and ${formatSizes([suggestedGoal(5).target])} on the river. Its tree has the bot's most used sizes; any other counts as the nearest.`,
    'In turn, each seat plays as the bot against the solution. A decision loses what its action is worth less than the best, and the loss goes to the rule that chose it. Rules add up to the total.',
  ],
  csv(results) {
    const rowOf = (one: Loss & Partial<Pick<RuleLoss, 'street' | 'rule' | 'spots'>>): Row => [
      ['street', one.street ?? 'all'],
      ['rule', one.rule],
      ...estimateColumns('loss', one.loss, one.lossCi95),
      ['spots', one.spots],
      ...runColumns(results),
    ];
    return formatRows(rowOf(results), [results, ...results.rules].map(rowOf));
  },
  command({ spots, game: { hands, stacks, bigBlind, seed } }) {
    const table = { seats: stacks.length, 'stack-bb': stacks[0] / bigBlind };
    return ['audit', 'config/bot.toml', ...flagsOf({ spots, hands, ...table, seed })];
  },
};

function rulesChart(rules: readonly RuleLoss[]): ChartOption {
  const estimates = rules.map(({ street, rule, loss, lossCi95: [low, high] }) => ({
    name: `${street}, ${rule}`,
    value: -loss,
    interval: [-high, -low] as const,
    verdict: low > 0 ? ('worse' as const) : ('unclear' as const),
  }));
  return estimatesChart(estimates, 'Against the best action (bb/100)', LIGHT_PALETTE);
}

function spotsTable(rules: readonly RuleLoss[]): Table {
  return {
    header: ['Rule', 'Line', 'Worst holding', 'Lost in the spot, BB'],
    rows: rules.flatMap(({ rule, worstSpots }) =>
      worstSpots
        .slice(0, 2)
        .map((spot) => [rule, describeLine(spot), spot.holding, spot.bigBlinds.toFixed(2)]),
    ),
    textColumns: 3,
  };
}

const describeLine = ({ request }: AuditedSpot): string =>
  stepsOf(parseRequest(request).hand)
    .map((step) =>
      'cards' in step
        ? formatCards(step.cards)
        : wordingOf(step.before, actionOf(step.played)).actionName,
    )
    .join(' ');
