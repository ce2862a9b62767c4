import type { MatchSpec, Simulation } from '../../config/experiment.ts';
import { experimentFiles } from '../../config/write/write-config.ts';
import { courseOfOne } from '../../experiments/course/course.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import type { SimulationResults } from '../../experiments/results/results.ts';
import type { Kind } from '../kind.ts';

/** Bots play each other at one table. */
export const SIMULATION: Kind<Simulation, MatchSpec, SimulationResults> = {
  course(simulation) {
    const main = new MatchStage('main', 'Playing', simulation);
    return courseOfOne(main, () => main.results() as SimulationResults);
  },
  players: ({ players }) => players,
  configFiles: (simulation) =>
    experimentFiles('simulation.toml', simulation, (fileOf) => ({
      players: simulation.players.map((one) => ({ ...one, bot: fileOf(one.bot) })),
    })),
};
