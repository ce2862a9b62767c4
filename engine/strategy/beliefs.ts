/** What a strategy that learns takes one opponent to be like. It explains play, and changes none. */
export interface Belief {
  readonly position: number;
  /** The hands in which it has watched this player. */
  readonly hands: number;
  /** The same ones for every opponent, in the same order. */
  readonly rates: readonly BelievedRate[];
}

export interface BelievedRate {
  /** Such as "Folds to a bet". */
  readonly name: string;
  /** The share of the time, from 0 to 1. */
  readonly value: number;
  /** What it assumes of a stranger. */
  readonly usual: number;
  /** How many cases it rests on. */
  readonly chances: number;
}
