import type { Card } from '../cards/card.ts';
import type { Draws } from '../cards/draws.ts';
import type { Combo } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import type { Policy } from '../strategy/policy.ts';

/** What the bot does with one combo, and why. */
export interface ComboReading {
  readonly combo: Combo;
  readonly reach: number;
  /** Each choice carries its rule, and if reasons were asked for, the comparisons behind it. */
  readonly policy: Policy;
  /** These count as reasons, and are absent before the flop. */
  readonly draws?: Draws;
}

/** Some or all of a grid's combos. The readings of separate chunks join in any order. */
export interface GridChunk {
  readonly readings: readonly ComboReading[];
  /** The same for every chunk of a grid. */
  readonly notes: readonly string[];
  /** Present if only the actions in the policies can be taken, as in a solver's tree. */
  readonly isClosed?: true;
}

/** The combos that a board leaves possible, in order. */
export function liveCombos(board: readonly Card[]): Combo[] {
  return HandRange.uniform().removeCards(board).combos();
}
