import type { Command } from 'commander';
import { addAcpcCommand } from './acpc.ts';
import { addCheckCommand } from './check.ts';
import { addEquityCommands } from './equity.ts';
import { addExploitCommand } from './exploit.ts';
import { addGridCommands } from './grid.ts';
import { addHistoryCommands } from './histories.ts';
import { addIcmCommand } from './icm.ts';
import { addInspectCommands } from './inspect.ts';
import { addPanelCommands } from './panel-runs.ts';
import { addPlayCommands } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addReportCommand } from './report.ts';
import { addSolverCommands } from './solve.ts';
import { addStrategiesCommand } from './strategies.ts';
import { addTrainCommand } from './train.ts';
import { addWorkerCommand } from './worker.ts';

/**
 * Each entry declares a command's flags and imports its `*.action.ts` only when it runs, so that a
 * quick command never pays for the evaluator's tables or the chart library.
 */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addPlayCommands,
  addPanelCommands,
  addWorkerCommand,
  addReportCommand,
  addInspectCommands,
  addExploitCommand,
  addSolverCommands,
  addTrainCommand,
  addEquityCommands,
  addIcmCommand,
  addGridCommands,
  addAcpcCommand,
  addReplayCommand,
  addHistoryCommands,
  addCheckCommand,
  addStrategiesCommand,
];
