import { playerNamesOf } from './player-names.ts';
import type { HandRecord } from '../table/hand-record.ts';

interface Seen {
  withCards: number;
  without: number;
  /** The owner's cards, and any that are known after a fold, were not picked out by a showdown. */
  isKnownAnyway: boolean;
}

export interface Coverage {
  /** Decisions that could not be compared, because the player's cards are not known. */
  readonly unseenDecisions: number;
  /** Compared decisions of players whose cards are known only at times, mostly at a showdown. */
  readonly biasedDecisions: number;
}

/** Tells how far the hands with known cards are a fair sample of a player's hands. */
export class CardCoverage {
  readonly #players = new Map<string, Seen>();
  #isAnyCardHidden = false;

  /** `hero` is the player whose history it is, if that is known. */
  add(record: HandRecord, isWanted: (position: number) => boolean, hero?: string): void {
    const names = playerNamesOf(record);
    this.#isAnyCardHidden ||= record.holes.some((hole) => hole.includes(null));
    for (const { position, kind } of record.actions) {
      if (!isWanted(position)) continue;
      const seen = this.#players.get(names[position]) ?? {
        withCards: 0,
        without: 0,
        isKnownAnyway: false,
      };
      this.#players.set(names[position], seen);
      const isKnown = !record.holes[position].includes(null);
      seen[isKnown ? 'withCards' : 'without']++;
      seen.isKnownAnyway ||= isKnown && (kind === 'fold' || names[position] === hero);
    }
  }

  result(): Coverage {
    let [unseenDecisions, biasedDecisions] = [0, 0];
    for (const { withCards, without, isKnownAnyway } of this.#players.values()) {
      unseenDecisions += without;
      if (without > 0 || !isKnownAnyway) biasedDecisions += withCards;
    }
    // Where every card is known, nothing was picked out.
    return { unseenDecisions, biasedDecisions: this.#isAnyCardHidden ? biasedDecisions : 0 };
  }
}
