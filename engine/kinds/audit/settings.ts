// Apart from the play, so that a command or a form can offer the choices without loading it.

export interface AuditSettings {
  readonly spots: number;
  /** To draw the spots from; by default `HANDS_PER_SPOT` for each. */
  readonly hands?: number;
  readonly seats: number;
  readonly stackBb: number;
  readonly seed: number;
}

export const DEFAULT_AUDIT = { spots: 100, seats: 2, stackBb: 100, seed: 42 } as const;
export const HANDS_PER_SPOT = 200;
export const MOST_SPOTS = 100_000;

export type AuditedStreet = 'turn' | 'river';

/** A turn costs many times as much as a river to solve, so one spot in this many is a turn. */
const TURN_EVERY = 5;

/** Spots count from 0. */
export const streetOfSpot = (spot: number): AuditedStreet =>
  spot % TURN_EVERY === 1 ? 'turn' : 'river';
