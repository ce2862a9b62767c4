import { fileError } from '../host/files/text-files.ts';
import type { Run } from '../host/runs/run.ts';

/** The key of the point in a row of the results, counting from 1. */
export function pointKeyOf(run: Run, row: number, table: number): string {
  const { points } = run.matchAt(table).plan;
  if (row <= points.length) return points[row - 1].key;
  const has =
    points.length === 0 ? `is a ${run.experiment.kind}` : `has points 1 to ${points.length}`;
  throw fileError(run.folder, `there is no point ${row}: this run ${has}`);
}
