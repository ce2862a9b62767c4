import type { Player } from './spot.ts';

/** In the order of assembly/pass.ts, which says what each does. */
const MODES = ['learn', 'respond', 'follow'] as const;

/** One walk of the whole tree, which values the hero's holdings. */
export interface Pass {
  readonly mode: (typeof MODES)[number];
  readonly hero: Player;
  /** From 1. It matters only in learning. */
  readonly iteration: number;
}

/** What the branches need for their part in it. */
export interface BranchPass extends Pass {
  /** The opponent's, at each deal that ends the first street; null where it never comes. */
  readonly reaches: readonly (Float32Array | null)[];
}

/** Work that yields a pass whenever it needs the branches' values, which come in their order. */
export type Passes<Result> = Generator<BranchPass, Result, readonly Float32Array[]>;

/** What negative regrets keep of themselves in each iteration. */
const KEPT_BELOW_ZERO = 0.5;

/** The kernel's arguments. Positive regrets fade ever less, and late iterations count most. */
export function settingsOf({
  mode,
  hero,
  iteration,
}: Pass): [number, number, number, number, number] {
  const age = (iteration - 1) * Math.sqrt(iteration - 1);
  const weight = iteration * iteration * iteration;
  return [MODES.indexOf(mode), hero, age / (age + 1), KEPT_BELOW_ZERO, weight];
}
