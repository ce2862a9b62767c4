import type { GridResponse } from '../../../engine/grid/protocol/response.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { formatCount, formatCounted, formatMegabytes } from '../../../engine/reports/numbers.ts';
import { describeStanding } from '../../../engine/reports/solved.ts';
import { SolverGame } from '../../../engine/solver/game.ts';
import { fileError } from '../../host/files/text-files.ts';
import { loadSpot } from '../../host/load-config.ts';
import { laneHere } from '../../host/solver/lanes.ts';
import { footprintOf, whyNoRoom } from '../../host/solver/memory.ts';
import { isSolutionFile, solveFile, type SolveSummary } from '../../host/solver/solve-file.ts';
import { threadPool } from '../../host/workers/thread-pool.ts';
import { attendUnkeptWork } from '../attended-work.ts';
import { formatTable, print, printJson, tell } from '../output.ts';

export interface SolveFlags {
  readonly line?: string;
  readonly grid?: boolean;
  readonly save?: string;
  readonly target?: number;
  readonly estimate?: boolean;
  readonly memory?: number;
  readonly workers?: number;
  readonly json?: boolean;
}

export async function runSolve(file: string, flags: SolveFlags): Promise<void> {
  if (flags.estimate) return estimate(file, flags);
  const solved = await attendUnkeptWork(undefined, (signal, bar) =>
    solveFile(file, {
      ...flags,
      megabytes: flags.memory,
      signal,
      // This thread has nothing else to do.
      openLane: (index) => (index === 0 ? laneHere() : threadPool(1)),
      onWarning: (warning) => tell(formatDiagnostic(warning)),
      onProgress: ({ iterations, expectedIterations, exploitability }) =>
        bar.update({
          hands: iterations,
          plannedHands: expectedIterations,
          trials: 'iterations',
          activity:
            exploitability === null ? '' : `${(100 * exploitability).toFixed(2)}% exploitable`,
        }),
    }),
  );
  if (!solved) return;
  const { summary, grid } = solved;
  if (!summary.converged)
    tell(`The target was not met in ${formatCounted(summary.iterations, 'iteration')}.`);
  if (flags.grid) printJson(grid);
  else if (flags.json) printJson({ ...summary, actions: frequenciesIn(grid) });
  else print(describe(summary, grid, flags.line));
}

function estimate(file: string, { memory, json }: SolveFlags): void {
  if (isSolutionFile(file))
    throw fileError(file, 'this is solved already, so there is nothing to estimate');
  const game = new SolverGame(loadSpot(file).spot);
  const [footprint, fits] = [footprintOf(game), whyNoRoom(game, memory) === undefined];
  if (json) return printJson({ ...footprint, fits });
  const { nodes, megabytes } = footprint;
  print(
    `${formatCount(nodes)} points in the betting; ${formatMegabytes(megabytes)}, which ${fits ? 'fits' : 'does not fit'}`,
  );
}

const frequenciesIn = ({ actionLabels }: GridResponse): { action: string; probability: number }[] =>
  actionLabels.map(({ name, rawAction, strategy }) => {
    const [verb] = name.split(' ');
    return { action: rawAction > 0 ? `${verb} ${rawAction}` : verb, probability: strategy };
  });

function describe(summary: SolveSummary, grid: GridResponse, line?: string): string {
  const { name, board, pot, ev, megabytes } = summary;
  const rows = frequenciesIn(grid).map(({ action, probability }) => [
    action,
    `${(100 * probability).toFixed(1)}%`,
  ]);
  return [
    `${name}: ${board}, a pot of ${formatCount(pot)}, ${formatMegabytes(megabytes)}`,
    `${describeStanding(summary)}.`,
    `EV in chips: ${ev[0].toFixed(2)} out of position, ${ev[1].toFixed(2)} in position.`,
    '',
    formatTable([[line ? `After ${line}` : 'First to act', 'Of the range'], ...rows]),
  ].join('\n');
}
