import { z } from 'zod';
import { LIMITS } from '../../engine/config/limits.ts';
import { SOLVE_KEYS } from '../../engine/config/spot-keys.ts';
import type { GridResponse } from '../../engine/grid/protocol/response.ts';
import { checkedObject } from '../host/checked-object.ts';
import { solveFile, type SolveSummary } from '../host/solver/solve-file.ts';
import { threadPool } from '../host/workers/thread-pool.ts';
import { asPrinted } from './as-printed.ts';
import { emitWarning } from './warnings.ts';

export interface SolveOptions {
  /** In place of the file's. */
  readonly target?: number;
  /** The decision that `grid` is of, as in `check, bet 700, call, 7h`; by default the first. */
  readonly line?: string;
  /** A file ending in `.solution`. */
  readonly save?: string;
  /** Threads; by default one for each core. */
  readonly workers?: number;
  /** A larger spot is refused; by default three quarters of the machine's memory. */
  readonly megabytes?: number;
  /** Aborting rejects the call. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { iterations: number; exploitability: number | null }) => void;
}

export type SolveResults = SolveSummary & { readonly grid: GridResponse };

const OPTIONS = z.object({
  target: z.number().min(SOLVE_KEYS.target.min).max(SOLVE_KEYS.target.max).optional(),
  line: z.string().optional(),
  save: z.string().optional(),
  workers: z.int().min(1).max(LIMITS.workers).optional(),
  megabytes: z.number().positive().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.function().optional(),
});

/** Solves a spot's file, or opens a saved solution. */
export async function solve(file: string, options: SolveOptions = {}): Promise<SolveResults> {
  checkedObject(options, OPTIONS);
  const { summary, grid } = await solveFile(file, {
    ...options,
    openLane: () => threadPool(1),
    onWarning: emitWarning,
  });
  return asPrinted({ ...summary, grid });
}
