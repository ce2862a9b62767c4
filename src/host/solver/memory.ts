import { totalmem } from 'node:os';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatMegabytes } from '../../../engine/reports/numbers.ts';
import type { SolverGame } from '../../../engine/solver/game.ts';

/** The rest is for the system and the program itself. */
const USABLE_SHARE = 0.75;

export interface Footprint {
  /** Points in the betting, whichever cards come. */
  readonly nodes: number;
  readonly megabytes: number;
}

export const footprintOf = ({ tree, bytes }: SolverGame): Footprint => ({
  nodes: tree.size,
  megabytes: bytes / 2 ** 20,
});

/** A container may allow less than the machine has. */
const usableMegabytes = (): number =>
  (USABLE_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity)) / 2 ** 20;

export function whyNoRoom(game: SolverGame, limit = usableMegabytes()): string | undefined {
  const { megabytes } = footprintOf(game);
  if (megabytes <= limit && game.isDivisible) return undefined;
  const bound =
    megabytes > limit
      ? `the limit is ${formatMegabytes(limit)}`
      : 'too much of that is for one card';
  return `this spot needs ${formatMegabytes(megabytes)} of memory, and ${bound}; use fewer sizes or narrower ranges, or start on a later street`;
}

export function requireRoom(game: SolverGame, limit?: number): void {
  const obstacle = whyNoRoom(game, limit);
  if (obstacle !== undefined) throw new InputError(obstacle);
}
