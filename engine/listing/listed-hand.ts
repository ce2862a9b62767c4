import type { HandAddress } from '../experiments/trials/trial.ts';
import type { ReplayedHand } from '../formats/phh/read.ts';
import type { Diagnostic } from '../problems/diagnostic.ts';
import type { Combo } from '../ranges/combos.ts';
import { STREETS } from '../table/action.ts';
import type { HandRecord } from '../table/hand-record.ts';

/** How far a seat can get. */
export const STAGES = [...STREETS, 'showdown'] as const;

export const ACTION_LETTERS = { fold: 'f', check: 'x', call: 'c', bet: 'b', raise: 'r' } as const;

/** A hand as a file, a run or a game gives it. A refused one has an `error`. */
export interface FoundHand extends Partial<Pick<ReplayedHand, 'status' | 'recordedStacks'>> {
  readonly id: string;
  /** Sorts as text. */
  readonly date?: string;
  readonly file?: string;
  readonly line?: number;
  /** In its run. */
  readonly address?: HandAddress;
  /** The position through whose eyes it was recorded. */
  readonly hero?: number;
  readonly record?: HandRecord;
  readonly error?: Diagnostic;
}

/** What a list filters and sorts a seat by. */
export interface ListedSeat {
  readonly player: string;
  readonly position: string;
  readonly combo: Combo | undefined;
  /** Its actions as letters, with a slash between streets: `r/b/xc`. */
  readonly line: string;
  /** The index in `STAGES` of the last that it saw. */
  readonly stage: number;
  /** In big blinds, if that is known. */
  readonly won: number | undefined;
}

export interface ListedHand extends Omit<FoundHand, 'record' | 'recordedStacks'> {
  readonly packed: string | undefined;
  /** By position. A refused hand has none. */
  readonly seats: readonly ListedSeat[];
  /** The position that its row shows, unless a filter asks for another. */
  readonly front: number;
  /** In big blinds. */
  readonly pot: number;
}
