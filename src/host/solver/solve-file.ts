import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { formatCards } from '../../../engine/cards/card.ts';
import { buildResponse } from '../../../engine/grid/protocol/build-response.ts';
import type { GridResponse } from '../../../engine/grid/protocol/response.ts';
import { gridOfDecision } from '../../../engine/grid/solved/solved-grid.ts';
import { queryAfter } from '../../../engine/grid/protocol/typed-line.ts';
import { type Diagnostic, InputError } from '../../../engine/problems/diagnostic.ts';
import { SolverGame } from '../../../engine/solver/game.ts';
import { whyOffTree } from '../../../engine/solver/path.ts';
import type { Solved, SolveProgress } from '../../../engine/solver/solver.ts';
import type { NamedSpot } from '../../../engine/solver/spot.ts';
import { handAfter } from '../../../engine/table/hand-record.ts';
import { fileError, onFile } from '../files/text-files.ts';
import { loadSpot } from '../load-config.ts';
import type { Footprint } from './memory.ts';
import { openSolution, saveSolution, SOLUTION_ENDING } from './solution-file.ts';
import { Solution, type Workplace } from './solution.ts';

export interface SolveRequest extends Workplace {
  /** In place of the file's. */
  readonly target?: number;
  readonly save?: string;
  /** The decision to give a grid of, as steps from the start of the spot. */
  readonly line?: string;
  readonly onWarning: (warning: Diagnostic) => void;
  readonly onProgress?: (progress: SolveProgress) => void;
}

/** What `solve --json` prints. */
export interface SolveSummary extends Solved, Footprint {
  readonly name: string;
  readonly board: string;
  readonly pot: number;
  readonly target: number;
  /** False if the iterations ran out first. */
  readonly converged: boolean;
}

export const isSolutionFile = (file: string): boolean =>
  file.toLowerCase().endsWith(SOLUTION_ENDING);

export function summaryOf({
  named: { name, spot, goal },
  solved,
  footprint,
}: Solution): SolveSummary {
  const { board, pot } = handAfter(spot.line);
  const converged = solved.exploitability <= goal.target;
  return {
    name,
    board: formatCards(board),
    pot,
    ...solved,
    target: goal.target,
    converged,
    ...footprint,
  };
}

/** Solves a spot's file, or opens a saved solution. */
export async function solveFile(
  file: string,
  request: SolveRequest,
): Promise<{ summary: SolveSummary; grid: GridResponse }> {
  const { save, line = '' } = request;
  if (save !== undefined) checkDestination(save);
  const solution = await solutionOf(file, request);
  try {
    if (save !== undefined) await saveSolution(solution, save);
    const query = queryAfter(solution.named.spot.line, line);
    const decision = await solution.decisionAt(query.hand);
    if (!decision) throw new InputError(whyOffTree(solution.game, query.hand) ?? '');
    const { chunk, tally } = gridOfDecision(query.hand, decision, 'solution');
    return { summary: summaryOf(solution), grid: buildResponse(query, chunk, tally) };
  } finally {
    solution.close();
  }
}

export function solutionOf(file: string, request: SolveRequest): Promise<Solution> {
  if (isSolutionFile(file)) {
    if (request.target === undefined) return openSolution(file, request);
    throw fileError(file, 'a saved solution cannot be solved further, so it takes no target');
  }
  const { warnings, ...named } = loadSpot(file);
  warnings.forEach(request.onWarning);
  if (request.line) checkLine(named, request.line);
  const goal = { ...named.goal, target: request.target ?? named.goal.target };
  return Solution.solve({ ...named, goal }, request, request.onProgress);
}

// These two would otherwise fail only after all the work.

function checkDestination(file: string): void {
  if (!isSolutionFile(file))
    throw fileError(file, `a solution's file must end in ${SOLUTION_ENDING}`);
  onFile(file, () => accessSync(dirname(file), constants.W_OK));
}

function checkLine({ spot }: NamedSpot, line: string): void {
  const fault = whyOffTree(new SolverGame(spot), queryAfter(spot.line, line).hand);
  if (fault !== undefined) throw new InputError(fault);
}
