import { type Moments, noMoments, observe } from '../../math/moments.ts';
import type { DealScore } from './deal-score.ts';
import { SUM, SUM_PREFIX, type Sums } from './sums.ts';

/** A hand in which a point parted from the reference. */
export interface Change {
  /** The point's winnings less the reference's. */
  readonly chips: number;
  /** One name from each way of splitting the delta; none where hands cannot be paired. */
  readonly causes: readonly string[];
}

/** Sums a point's paired differences from the reference over the deals of a batch. */
export class DeltaTally {
  readonly #delta = noMoments();
  readonly #rawDelta = noMoments();
  readonly #causes = new Map<string, { moments: Moments; hands: number }>();
  #changedHands = 0;
  #movedDeals = 0;

  add(point: DealScore, reference: DealScore, changes: readonly Change[]): void {
    const delta = point.won - reference.won;
    observe(this.#delta, delta);
    observe(this.#rawDelta, point.rawWon - reference.rawWon);
    this.#changedHands += changes.length;
    if (delta !== 0) this.#movedDeals++;

    for (const name of new Set(changes.flatMap(({ causes }) => causes))) {
      const cause = this.#causes.get(name) ?? { moments: noMoments(), hands: 0 };
      this.#causes.set(name, cause);
      const caused = changes.filter(({ causes }) => causes.includes(name));
      observe(
        cause.moments,
        caused.reduce((total, { chips }) => total + chips, 0),
      );
      cause.hands += caused.length;
    }
  }

  toSums(): Sums {
    const sums: Sums = {
      [SUM.delta]: this.#delta,
      [SUM.rawDelta]: this.#rawDelta,
      [SUM.changed]: [this.#changedHands, this.#movedDeals],
    };
    for (const [name, { moments, hands }] of this.#causes) {
      sums[SUM_PREFIX.cause + name] = [...moments, hands];
    }
    return sums;
  }
}
