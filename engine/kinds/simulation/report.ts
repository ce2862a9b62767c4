import type { Simulation } from '../../config/experiment.ts';
import type { SimulationResults } from '../../experiments/results/results.ts';
import { conditionsAt } from '../../reports/conditions.ts';
import { matchCsv } from '../../reports/csv.ts';
import { playerBlocks } from '../../reports/match-blocks.ts';
import { lengthFlagOf, lengthOf, matchMethodOf, observationsOf } from '../../reports/method.ts';
import { placesTable, playersTable, styleTable } from '../../reports/tables.ts';
import { unitsOf } from '../../reports/units.ts';
import { listOf, playersVerdict, verdictSoFar } from '../../reports/verdict.ts';
import type { KindReport } from '../kind-report.ts';

export const SIMULATION_REPORT: KindReport<Simulation, SimulationResults> = {
  question: ({ players }) =>
    `How do ${listOf(players.map(({ name }) => name))} fare against each other?`,
  verdict: (results) => verdictSoFar(results, () => playersVerdict(results)),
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
      length: `${lengthOf(results)}, in ${observationsOf(results)}`,
    }),
  csv: (results) => matchCsv(results),
  command: (_, results) => ['run', 'config/simulation.toml', ...lengthFlagOf(results)],
};
