import type { Holding } from '../cards/card.ts';
import type { PublicLine } from './hand-record.ts';

/** A finished hand as one player saw it. Lists are by position, and the board ends where the hand did. */
export interface ObservedHand extends PublicLine {
  /** Who sat in each position: a number that stays with a player for the whole session. */
  readonly players: readonly number[];
  /** The cards of all who reached a showdown, and nothing for the others. */
  readonly shown: readonly (Holding | undefined)[];
  /** Chips won, or lost if negative. */
  readonly winnings: readonly number[];
  /** The observer's own position and cards. */
  readonly position: number;
  readonly hole: Holding;
}

/** What a spectator saw. */
export type PublicHand = Omit<ObservedHand, 'position' | 'hole'>;
