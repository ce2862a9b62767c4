import type { TableMemory } from '../../play/table-memory.ts';
import { Tournament } from '../../table/tournament.ts';
import type { HandList, SeatedHand } from './trial.ts';

/** Hands that are not kept are played again this many at a time. */
const BLOCK = 128;

/** Plays from where the tournament stands, to its end or for so many hands. */
export type Replay = (from: Tournament, count: number, memory?: TableMemory) => SeatedHand[];

interface BlockStart {
  readonly tournament: Tournament;
  readonly memory?: TableMemory;
}

/** How many more hands may be kept, by all the lists that share it. */
export interface Room {
  hands: number;
}

/** One for all lists, since they are read one after another. */
let latest: { start: BlockStart; replay: Replay; hands: readonly SeatedHand[] } | undefined;

/**
 * The hands of one tournament. It keeps them while there is room. Of the rest it keeps only how the
 * tournament stood now and then, so its memory is small however long the tournament is.
 */
export class TournamentHands implements HandList {
  length = 0;
  readonly #room: Room;
  readonly #replay: Replay;
  #kept: SeatedHand[] = [];
  #blockStarts: BlockStart[] = [];

  constructor(room: Room, replay: Replay) {
    this.#room = room;
    this.#replay = replay;
  }

  /** `before` is the tournament as it stood before the hand, and so is `memory`. */
  add(hand: SeatedHand, before: Tournament, memory?: TableMemory): void {
    const beyond = this.length++ - this.#kept.length;
    if (beyond === 0 && this.#room.hands-- > 0) this.#kept.push(hand);
    else if (beyond % BLOCK === 0) this.#blockStarts.push({ tournament: before.clone(), memory });
  }

  at(index: number): SeatedHand | undefined {
    if (index < this.#kept.length) return this.#kept[index];
    if (index >= this.length) return undefined;
    const [beyond, replay] = [index - this.#kept.length, this.#replay];
    const start = this.#blockStarts[Math.floor(beyond / BLOCK)];
    if (latest?.start !== start || latest.replay !== replay) {
      latest = { start, replay, hands: replay(start.tournament.clone(), BLOCK, start.memory) };
    }
    return latest.hands[beyond % BLOCK];
  }

  /** For other bots, who would have played the hands so far in the same way. */
  copyFor(replay: Replay): TournamentHands {
    const copy = new TournamentHands(this.#room, replay);
    copy.length = this.length;
    copy.#kept = this.#kept.slice();
    copy.#blockStarts = this.#blockStarts.slice();
    return copy;
  }
}
