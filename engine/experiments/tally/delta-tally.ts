import { type Moments, noMoments, observe } from '../../math/moments.ts';
import type { DealScore } from './deal-score.ts';
import { StretchTally } from './stretch-tally.ts';
import { SUM, SUM_PREFIX, type Sums } from './sums.ts';

/** A hand in which a point parted from the reference. */
export interface Change {
  /** The point's winnings less the reference's. */
  readonly chips: number;
  /** One name from each way of splitting the delta; none where hands cannot be paired. */
  readonly causes: readonly string[];
}

interface Cause {
  readonly moments: Moments;
  hands: number;
}

/** Sums a point's paired differences from the reference over the deals of a batch. */
export class DeltaTally {
  readonly #delta = noMoments();
  readonly #rawDelta = noMoments();
  readonly #causes = new Map<string, Cause>();
  readonly #stretches: StretchTally | undefined;
  #changedHands = 0;
  #movedDeals = 0;
  /** These three are of the observation that is still open: a deal, or a session. */
  #openDelta = 0;
  #openRawDelta = 0;
  readonly #openCauses = new Map<Cause, number>();

  constructor(sessionLength?: number) {
    if (sessionLength !== undefined) this.#stretches = new StretchTally(sessionLength);
  }

  add(point: DealScore, reference: DealScore, changes: readonly Change[]): void {
    const delta = point.won - reference.won;
    this.#openDelta += delta;
    this.#openRawDelta += point.rawWon - reference.rawWon;
    this.#changedHands += changes.length;
    if (delta !== 0) this.#movedDeals++;
    for (const { chips, causes } of changes) {
      for (const name of causes) {
        const cause = this.#causes.get(name) ?? { moments: noMoments(), hands: 0 };
        this.#causes.set(name, cause);
        this.#openCauses.set(cause, (this.#openCauses.get(cause) ?? 0) + chips);
        cause.hands++;
      }
    }
    if (this.#stretches?.add(delta) ?? true) this.#close();
  }

  toSums(): Sums {
    const sums: Sums = {
      [SUM.delta]: this.#delta,
      [SUM.rawDelta]: this.#rawDelta,
      [SUM.changed]: [this.#changedHands, this.#movedDeals],
      ...this.#stretches?.toSums(SUM_PREFIX.deltaInStretch),
    };
    for (const [name, { moments, hands }] of this.#causes) {
      sums[SUM_PREFIX.cause + name] = [...moments, hands];
    }
    return sums;
  }

  #close(): void {
    observe(this.#delta, this.#openDelta);
    observe(this.#rawDelta, this.#openRawDelta);
    this.#openDelta = this.#openRawDelta = 0;
    if (this.#openCauses.size === 0) return;
    for (const [{ moments }, chips] of this.#openCauses) observe(moments, chips);
    this.#openCauses.clear();
  }
}
