import { formatCards } from '../../../engine/cards/card.ts';
import { parseRequest } from '../../../engine/grid/protocol/request.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { whyOffTree } from '../../../engine/solver/path.ts';
import type { SolveProgress } from '../../../engine/solver/solver.ts';
import { DEFAULT_GOAL, goesThrough } from '../../../engine/solver/spot.ts';
import { surveyFlops } from '../../host/flop-survey.ts';
import { saveSolution, SOLUTION_ENDING } from '../../host/solver/solution-file.ts';
import { Solution, type Workplace } from '../../host/solver/solution.ts';
import { solutionOf, summaryOf } from '../../host/solver/solve-file.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { SolvedSpot, solverMethods } from '../../ipc/features/solver.ts';
import type { Services } from '../services.ts';
import { saveAs } from '../shell/save-as.ts';

const SOLUTION_TYPE = { name: 'Solution', extensions: [SOLUTION_ENDING.slice(1)] };
const FLOP_SEED = 42;

export function solverHandlers(services: Services): Handlers<typeof solverMethods> {
  const { bots, desktop, pool, queries, solver, workspace } = services;
  const onProgress = (progress: SolveProgress): void => desktop.emit('solver.progress', progress);
  let survey: AbortController | undefined;

  async function replace(
    make: (place: Workplace, notes: string[]) => Promise<Solution>,
  ): Promise<SolvedSpot | null> {
    const notes: string[] = [];
    const id = await solver.replace((place) => make(place, notes));
    if (id === null) return null;
    const solution = solver.get(id);
    return { id, spot: solution.named.spot, summary: summaryOf(solution), notes };
  }

  return {
    async 'solver.estimate'({ wishes, ...spot }) {
      const { footprint, notes, obstacle } = await queries.quick('solverSpot', {
        ...bots.spotOf(spot),
        wishes,
      });
      return { footprint, notes, obstacle };
    },
    'solver.solve': ({ wishes, target, ...given }) =>
      replace(async (place, notes) => {
        const asked = bots.spotOf(given);
        const { spot, notes: found } = await queries.quick('solverSpot', { ...asked, wishes });
        notes.push(...found);
        const ranges = wishes.ranges?.some(Boolean)
          ? 'typed ranges'
          : `the ranges of ${asked.bot.name}`;
        const name = `${formatCards(spot.line.board)}, ${ranges}`;
        return Solution.solve({ name, spot, goal: { ...DEFAULT_GOAL, target } }, place, onProgress);
      }),
    'solver.open': ({ path }) =>
      replace((place, notes) =>
        solutionOf(workspace.current.access.resolve(path), {
          ...place,
          onProgress,
          onWarning: (warning) => notes.push(formatDiagnostic(warning)),
        }),
      ),
    'solver.cancel': () => solver.cancel(),
    'solver.close': () => solver.close(),
    'solver.save'({ id }) {
      const solution = solver.get(id);
      const name = formatCards(solution.named.spot.line.board) + SOLUTION_ENDING;
      return saveAs(services, { name, types: [SOLUTION_TYPE] }, (path) =>
        saveSolution(solution, path),
      );
    },
    async 'solver.decision'({ id, request }) {
      const [solution, { hand }] = [solver.get(id), parseRequest(request)];
      if (!goesThrough(solution.named.spot, hand))
        return 'the line does not go through the solved spot';
      return (
        (await solution.decisionAt(hand)) ??
        whyOffTree(solution.game, hand, hand.setup.bigBlind) ??
        ''
      );
    },
    'solver.botReach': ({ id, ...spot }) =>
      queries.quick('botReachWithin', { ...bots.spotOf(spot), solved: solver.get(id).named.spot }),
    'solver.response': ({ id, ...spot }) =>
      queries.slow('bestResponse', { ...bots.spotOf(spot), solved: solver.get(id).named.spot }),

    async 'flops.survey'({ sample, ...spot }) {
      survey?.abort();
      const { signal } = (survey = new AbortController());
      try {
        return await surveyFlops(pool, bots.spotOf(spot), {
          sample,
          seed: FLOP_SEED,
          signal,
          onProgress: (done, total) => desktop.emit('flops.progress', { done, total }),
        });
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      }
    },
    'flops.cancel': () => survey?.abort(),
  };
}
