import type { Run } from '../host/runs/run.ts';
import { fileError } from '../host/files/text-files.ts';

/** The key of the point in a row of the results, counting from 1. */
export function pointKeyOf({ plan: { points }, folder }: Run, row: number): string {
  if (row <= points.length) return points[row - 1].key;
  const has = points.length === 0 ? 'is a simulation' : `has points 1 to ${points.length}`;
  throw fileError(folder, `there is no point ${row}: this run ${has}`);
}
