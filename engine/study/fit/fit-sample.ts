import { RandomStream } from '../../math/random.ts';
import { STREAM } from '../../play/streams.ts';
import { withAssumedStacks } from '../../table/assumed-stacks.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { type EndedHand, winningsOf } from '../winnings.ts';
import { Habits } from './habits.ts';

const MOST_TABLES = 2000;

/** A recorded hand's stacks and blinds, and by position whether a wanted player sat there. */
export interface RecordedTable {
  readonly setup: HandSetup;
  readonly isWanted: readonly boolean[];
}

/** What a fit keeps of any number of hands. */
export class FitSample {
  readonly wanted = new Habits();
  /** Those who sat with the wanted players, all taken as one. */
  readonly others = new Habits();
  /** An even sample of the hands. */
  readonly tables: RecordedTable[] = [];
  hands = 0;
  readonly #depth: number | undefined;
  readonly #random = new RandomStream(0, STREAM.fit);

  /** `depth` is for unknown stacks, in big blinds. */
  constructor(depth?: number) {
    this.#depth = depth;
  }

  add(hand: EndedHand, isWanted: readonly boolean[]): void {
    if (!isWanted.includes(true)) return;
    Habits.add(
      hand.record,
      winningsOf(hand),
      isWanted.map((is) => (is ? this.wanted : this.others)),
    );
    const at =
      ++this.hands <= MOST_TABLES ? this.hands - 1 : this.#random.nextUint32() % this.hands;
    if (at < MOST_TABLES)
      this.tables[at] = { setup: withAssumedStacks(hand.record, this.#depth).setup, isWanted };
  }
}
