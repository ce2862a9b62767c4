import { type FlopReport, flopReportOf, onFlop } from '../../engine/grid/flops/flop-report.ts';
import { distinctFlops, sampledFlops } from '../../engine/grid/flops/flops.ts';
import type { GridSpot } from './tasks/grid-tasks.ts';
import type { Executor } from './workers/executor.ts';

const FLOPS_PER_TASK = 10;

export interface FlopSurvey {
  /** About how many flops; all of them if absent. */
  readonly sample?: number;
  readonly seed: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

export async function surveyFlops(
  pool: Executor,
  spot: GridSpot,
  survey: FlopSurvey,
): Promise<FlopReport> {
  const { sample, seed, signal, onProgress } = survey;
  const flops = sample === undefined ? distinctFlops() : sampledFlops(sample, seed);
  onFlop(spot.request, flops[0]);
  const rows: FlopReport['flops'][] = [];
  let [next, done] = [0, 0];
  // No more tasks at a time than workers, so that a run on the same pool gets its turns.
  const work = async (): Promise<void> => {
    while (next * FLOPS_PER_TASK < flops.length) {
      const task = next++;
      const some = flops.slice(task * FLOPS_PER_TASK, next * FLOPS_PER_TASK);
      rows[task] = await pool.run('flopRows', { ...spot, flops: some }, signal);
      onProgress?.((done += some.length), flops.length);
    }
  };
  await Promise.all(Array.from({ length: pool.size }, work));
  return flopReportOf(spot.bot.name, rows.flat(), sample !== undefined);
}
