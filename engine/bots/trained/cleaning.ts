import type { Entry } from '../../training/blueprint.ts';
import { CALLING } from '../../training/moves.ts';
import { ALL_IN } from '../../training/situation.ts';

/**
 * Sampling leaves noise in what training learns: small chances of bad actions, and huge all-ins,
 * whose results swing the most. These are the parameters that take it out.
 */
export interface Cleaning {
  readonly purification: number;
  readonly largest_all_in: number;
}

/** Chances for an entry's moves that add up to 1. */
export function cleaned(
  learnt: readonly number[],
  { moves, room }: Entry,
  cleaning: Cleaning,
): number[] {
  const chances = learnt.slice();
  const last = moves.length - 1;
  const isTooLarge = moves[last] === ALL_IN && room > (cleaning.largest_all_in || Infinity);
  if (isTooLarge && moves[last - 1] > CALLING) {
    chances[last - 1] += chances[last];
    chances[last] = 0;
  }
  const least = cleaning.purification * Math.max(...chances);
  let total = 0;
  for (const chance of chances) if (chance >= least) total += chance;
  return chances.map((chance) => (chance > 0 && chance >= least ? chance / total : 0));
}
