import { type Moments, noMoments, observe } from '../../math/moments.ts';
import { stretchEndsOf } from '../plan/sessions.ts';
import type { Sums } from './sums.ts';

/** Sums an amount over each stretch of a session. Each session is one observation of each stretch. */
export class StretchTally {
  readonly #ends: readonly number[];
  readonly #stretches: Moments[];
  #hands = 0;
  #stretch = 0;
  #amount = 0;

  constructor(sessionLength: number) {
    this.#ends = stretchEndsOf(sessionLength);
    this.#stretches = this.#ends.map(noMoments);
  }

  /** Takes the session's next hand, with all its rotations, and says whether it was the last. */
  add(amount: number): boolean {
    this.#amount += amount;
    if (++this.#hands < this.#ends[this.#stretch]) return false;
    observe(this.#stretches[this.#stretch], this.#amount);
    this.#amount = 0;
    if (++this.#stretch < this.#ends.length) return false;
    this.#hands = this.#stretch = 0;
    return true;
  }

  toSums(prefix: string): Sums {
    return Object.fromEntries(this.#stretches.map((moments, at) => [prefix + at, moments]));
  }
}
