import type { Stage } from '../../experiments/course/stage.ts';
import type { DealRange } from '../../experiments/plan/plan.ts';
import type { Batch } from '../../experiments/tally/batch.ts';
import { type Digest, EMPTY_DIGEST } from '../../math/digest.ts';
import { iterationsAfter, type TrainingPlan } from '../../training/plan.ts';

/** The strategy as it stood at the end of a stage. */
export interface Snapshot {
  /** The reference to its data file. */
  readonly data: string;
  /** Of that file's content. */
  readonly digest: Digest;
}

/** In the log, `deals` are the iterations since the training began. */
interface TrainingRecord extends Batch {
  readonly data?: string;
}

/**
 * Training up to the end of some round. What is learnt is too large for the log, so the host does the
 * work and keeps the state, and the log says only how far it has come and where the strategy is.
 */
export class TrainingStage implements Stage<never> {
  readonly key: string;
  readonly activity = 'Training';
  readonly subjects = [];
  readonly trials = 0;
  /** How many are behind it when it is done. */
  readonly rounds: number;
  /** These two count iterations, from the start of the training. */
  readonly plannedHands: number;
  hands: number;
  #snapshot: Snapshot | undefined;

  constructor(plan: TrainingPlan, roundsBefore: number, rounds: number) {
    this.key = `train.${rounds}`;
    this.rounds = rounds;
    this.hands = iterationsAfter(plan, roundsBefore);
    this.plannedHands = iterationsAfter(plan, rounds);
  }

  get experiment(): never {
    throw new Error('training is not played in batches of deals');
  }

  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  get digest(): Digest {
    return this.#snapshot?.digest ?? EMPTY_DIGEST;
  }

  get isDone(): boolean {
    return this.#snapshot !== undefined;
  }

  /** For the log: how far it has come, or with a snapshot that it is done. */
  record(snapshot?: Snapshot): TrainingRecord {
    const deals = snapshot ? this.plannedHands : this.hands;
    return { firstDeal: 0, deals, sums: {}, notable: {}, digest: EMPTY_DIGEST, ...snapshot };
  }

  /** The latest counts, since a lost checkpoint sets the training back. */
  add(record: TrainingRecord): Batch {
    if (this.isDone) return record;
    const { deals, data, digest } = record;
    this.hands = deals;
    if (data !== undefined) this.#snapshot = { data, digest };
    return record;
  }

  missingRanges(): DealRange[] {
    return [];
  }

  storedHand(): undefined {
    return undefined;
  }
}
