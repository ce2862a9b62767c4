// In a cash session the same players keep their chairs while the button moves. Each rotation is a
// table of its own, whose bots know only its hands. What they learn ties those hands together, so a
// session with all its rotations takes the place of a deal: as one observation, and as a unit of work.
import type { Plan } from './plan.ts';

/** All count from 0. */
export interface SessionPlace {
  readonly session: number;
  readonly hand: number;
  readonly rotation: number;
}

/** The rotations of one hand come in a row, so that they share what is computed from its cards. */
export function sessionPlaceOf({ trialsPerDeal, rotations }: Plan, trial: number): SessionPlace {
  return {
    session: Math.floor(trial / trialsPerDeal),
    hand: Math.floor((trial % trialsPerDeal) / rotations),
    rotation: trial % rotations,
  };
}

/** By position. A chair's number is its position in the session's first hand. */
export const chairsAt = (hand: number, seats: number): number[] =>
  Array.from({ length: seats }, (_, position) => (position + hand) % seats);

const MOST_STRETCHES = 10;

/** Cuts a session into even stretches, and gives the hands played by the end of each. */
export function stretchEndsOf(sessionLength: number): number[] {
  const count = Math.min(MOST_STRETCHES, sessionLength);
  return Array.from({ length: count }, (_, at) => Math.ceil(((at + 1) * sessionLength) / count));
}
