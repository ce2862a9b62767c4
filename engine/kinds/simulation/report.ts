import type { Simulation } from '../../config/experiment.ts';
import { rateOf, type SimulationResults } from '../../experiments/results/results.ts';
import { leadingPlayer, rivalsOf } from '../../experiments/results/stop-rule.ts';
import { conditionsAt } from '../../reports/conditions.ts';
import { matchCsv } from '../../reports/csv.ts';
import { playerBlocks } from '../../reports/match-blocks.ts';
import { lengthFlagOf, lengthOf, matchMethodOf } from '../../reports/method.ts';
import { formatCount } from '../../reports/numbers.ts';
import { placesTable, playersTable, styleTable } from '../../reports/tables.ts';
import { unitsOf } from '../../reports/units.ts';
import { describeDelta, listOf, verdictSoFar } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';

export const SIMULATION_REPORT: KindReport<Simulation, SimulationResults> = {
  question: ({ players }) =>
    `How do ${listOf(players.map(({ name }) => name))} fare against each other?`,
  verdict: (results) => verdictSoFar(results, () => simulationVerdict(results)),
  conditions: ({ game }) => conditionsAt(game, 'each other'),
  summary: (results) => [
    `${results.name}: ${lengthOf(results)}, seed ${results.seed}`,
    playersTable(results.players, unitsOf(results)),
    ...(results.countedIn ? [placesTable(results.players)] : []),
    styleTable(results.players),
  ],
  findings: playerBlocks,
  method: (simulation, results) =>
    matchMethodOf(simulation, results, {
      length: `${lengthOf(results)}, in ${formatCount(results.deals)} deals`,
    }),
  csv: matchCsv,
  command: (_, results) => ['run', 'config/simulation.toml', ...lengthFlagOf(results)],
};

function simulationVerdict(results: SimulationResults): string {
  const { players } = results;
  const leader = leadingPlayer(players);
  const { name, ci95 } = leader;
  const rate = describeDelta({ delta: rateOf(leader), deltaCi95: ci95 }, unitsOf(results).rate);
  if (players.length === 1) return `${name} scores ${rate} against itself`;
  const rivals = rivalsOf(players).map((rival) => rival.name);
  const doubt = leader.fewDifferences ? ', from too few uneven deals to trust' : '';
  return rivals.length === 0
    ? `${name} does best, at ${rate}${leader.fewLargeDeals ? ', though a few large deals may mislead' : ''}`
    : `${name} scores ${rate}${doubt}, which does not set it apart from ${listOf(rivals)}`;
}
