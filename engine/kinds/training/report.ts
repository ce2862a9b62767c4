import { LIGHT_PALETTE } from '../../reports/charts/style.ts';
import { conditionsAt, describeOpponents } from '../../reports/conditions.ts';
import { formatLines } from '../../reports/csv.ts';
import { matchMethodOf } from '../../reports/method.ts';
import { formatCount, formatInterval, formatSigned } from '../../reports/numbers.ts';
import { heading, tableBlock } from '../../reports/report.ts';
import { CASH_UNITS } from '../../reports/units.ts';
import { listOf } from '../../reports/verdict.ts';
import { formatSizes } from '../../solver/sizes.ts';
import { ROUNDS } from '../../training/plan.ts';
import type { KindReport } from '../kind-report.ts';
import { FOUND_BOT_FILE } from '../kind.ts';
import type { Training, TrainingResults } from './experiment.ts';
import { strengthCaption, strengthChart, strengthTable } from './strength.ts';

const CSV_COLUMNS = ['iterations', 'bbPer100', 'bbPer100Low', 'bbPer100High', 'hands'];

export const TRAINING_REPORT: KindReport<Training, TrainingResults> = {
  units: { ...CASH_UNITS, trials: 'iterations', trialsHeading: 'Iterations' },
  question: ({ name }) => `How strong does ${name} become by playing itself?`,
  verdict: verdictOf,
  conditions: ({ game, opponent }) =>
    conditionsAt(game, describeOpponents(game.stacks.slice(1).map(() => opponent.name))),
  summary: (results) => [
    `${results.name}: ${formatCount(results.iterations)} iterations, seed ${results.seed}`,
    ...(results.measures.length > 0 ? [strengthTable(results)] : []),
  ],
  findings: ({ results }) =>
    results.measures.length === 0
      ? []
      : [
          heading('Strength'),
          {
            kind: 'chart',
            option: strengthChart(results, LIGHT_PALETTE),
            caption: `${strengthCaption(results)}.`,
          },
          tableBlock(strengthTable(results)),
        ],
  method: (training, results) => [
    ...describePlan(training.plan),
    ...matchMethodOf(training, results, {
      length:
        `For each measure, the strategy so far played ${formatCount(training.game.hands)} hands in one seat, with ` +
        `${results.opponent} in the rest. All had the same deals, and none had any part in the training`,
    }),
    `When it is complete, the trained bot is ${FOUND_BOT_FILE} in the run's folder, with its data file beside it.`,
  ],
  csv: ({ measures, seed, signature }) =>
    formatLines([
      [...CSV_COLUMNS, 'seed', 'signature'],
      ...measures.map(({ iterations, bbPer100, ci95, hands }) => [
        ...[iterations, bbPer100, ...ci95, hands],
        ...[seed, signature],
      ]),
    ]),
  command: () => ['train', 'config/training.toml'],
};

function verdictOf(results: TrainingResults): string {
  const { name, opponent, measures, complete, plannedIterations } = results;
  const latest = measures.at(-1);
  if (latest === undefined) return 'Its strength has not been measured yet.';
  const { iterations, bbPer100, ci95 } = latest;
  const after = complete
    ? `After ${formatCount(iterations)} iterations,`
    : `Provisional, after ${formatCount(iterations)} of ${formatCount(plannedIterations)} iterations:`;
  const [low, high] = ci95;
  const standing = low > 0 ? 'beats' : high < 0 ? 'loses to' : 'cannot be told apart from';
  const rate = `${formatSigned(bbPer100)} ${CASH_UNITS.rate} (95% interval ${formatInterval(ci95)})`;
  return `${after} ${name} ${standing} ${opponent}, at ${rate}.`;
}

function describePlan(plan: Training['plan']): string[] {
  const { seats, stacksBb, sizes, buckets, iterations, lanes, canLimp } = plan;
  const depths = listOf([...new Set(stacksBb)].map(String));
  const menus = Object.entries(sizes)
    .filter(([name]) => seats > 2 || name !== 'multiway')
    .map(
      ([name, { bets, raises }]) =>
        `${name}, bets of ${formatSizes(bets) || 'no size'} and raises of ${formatSizes(raises) || 'no size'}`,
    );
  return [
    `It trains by counterfactual regret minimisation against itself, at ${seats} seats with stacks of ${depths} big ` +
      `blinds: ${formatCount(iterations)} iterations, in ${ROUNDS} rounds with ${lanes === 1 ? 'one lane' : `${lanes} lanes`}.`,
    `Hands fall into ${buckets.flop} buckets on the flop, ${buckets.turn} on the turn and ${buckets.river} on the river.`,
    `Its sizes, as shares of the pot: ${menus.join('; ')}. It ${canLimp ? 'may' : 'may not'} limp.`,
  ];
}
