import { z } from 'zod';
import type { FlopReport } from '../../../engine/grid/flops/flop-report.ts';
import { REQUEST_SCHEMA } from '../../../engine/grid/protocol/request-schema.ts';
import { MOST_BOT_SIZES } from '../../../engine/grid/solved/wishes.ts';
import type { SolvedDecision } from '../../../engine/solver/decision.ts';
import { MOST_SIZES, whyNotSize } from '../../../engine/solver/sizes.ts';
import type { SolveProgress } from '../../../engine/solver/solver.ts';
import {
  byStreet,
  LARGEST_TARGET,
  type Size,
  SMALLEST_TARGET,
  type SolverSpot,
} from '../../../engine/solver/spot.ts';
import type { SolveSummary } from '../../host/solver/solve-file.ts';
import type { PreparedSpot } from '../../host/tasks/grid-tasks.ts';
import { method, path } from '../declare.ts';

export interface SolvedSpot {
  /** By which the other methods take it. Only the latest solution is kept. */
  readonly id: number;
  readonly spot: SolverSpot;
  readonly summary: SolveSummary;
  readonly notes: readonly string[];
}

const list = z
  .array(z.custom<Size>((size) => whyNotSize(size) === undefined))
  .max(MOST_SIZES)
  .readonly();
const sizes = z.strictObject({ bets: list, raises: list });
const wishes = z.strictObject({
  sizes: z.strictObject(byStreet(() => z.tuple([sizes, sizes]).readonly())),
  botSizes: z.int().min(0).max(MOST_BOT_SIZES),
  ranges: z.tuple([z.string(), z.string()]).readonly().optional(),
});

/** A bot by the id that `ranges.resolveBot` gave, at a decision. */
const spot = { bot: z.string(), request: REQUEST_SCHEMA };
const id = z.int();

/** A method that may return null does so when it is cancelled. */
export const solverMethods = {
  'solver.estimate': method({ ...spot, wishes }).returns<Omit<PreparedSpot, 'spot'>>(),
  'solver.solve': method({
    ...spot,
    wishes,
    target: z.number().min(SMALLEST_TARGET).max(LARGEST_TARGET),
  }).returns<SolvedSpot | null>(),
  /** A saved solution, or a spot's file, which is then solved. */
  'solver.open': method({ path }).returns<SolvedSpot | null>(),
  'solver.cancel': method().returns(),
  'solver.close': method().returns(),
  /** Asks where. Returns that path, or null if the user declines. */
  'solver.save': method({ id }).returns<string | null>(),
  /** Or why the tree has no such decision. */
  'solver.decision': method({ id, request: REQUEST_SCHEMA }).returns<SolvedDecision | string>(),
  /** By combo, if the bot began the solved spot with its range. */
  'solver.botReach': method({ id, ...spot }).returns<number[]>(),
  'solver.response': method({ id, ...spot }).returns<SolvedDecision | null>(),
  /** Without `sample`, of all flops. It cancels the one before. */
  'flops.survey': method({
    ...spot,
    sample: z.int().min(1).optional(),
  }).returns<FlopReport | null>(),
  'flops.cancel': method().returns(),
};

export interface SolverEvents {
  'solver.progress': SolveProgress;
  'flops.progress': { readonly done: number; readonly total: number };
}
