import { pow } from '../math/portable.ts';
import type { PublicHand } from '../table/observed-hand.ts';
import { countStyle, STYLE_STATS, type StyleStat } from './play-style.ts';

/** With forgetting, old hands count for less than one, so these need not be whole. */
export interface Frequency {
  readonly times: number;
  readonly chances: number;
}

/** A hand in which a player's cards were shown: they are `hand.shown[position]`. */
export interface Showing {
  readonly hand: PublicHand;
  readonly position: number;
}

/** What has been seen of one player in a session. */
export interface PlayerStats extends Readonly<Record<StyleStat, Frequency>> {
  readonly hands: number;
  /** The latest, oldest first. */
  readonly showings: readonly Showing[];
}

const MOST_SHOWINGS = 20;

/** `PlayerStats` in a form that is cheap to carry on from hand to hand. It never changes. */
export class PlayerRecord {
  static readonly EMPTY = new PlayerRecord(
    0,
    STYLE_STATS.flatMap(() => [0, 0]),
    [],
  );

  readonly #hands: number;
  readonly #counts: number[];
  readonly #showings: readonly Showing[];
  #stats: PlayerStats | undefined;

  private constructor(hands: number, counts: number[], showings: readonly Showing[]) {
    this.#hands = hands;
    this.#counts = counts;
    this.#showings = showings;
  }

  /** The records, by player, after one more hand. What is `halfLife` hands old counts half. */
  static after(
    records: readonly PlayerRecord[],
    hand: PublicHand,
    halfLife: number,
  ): PlayerRecord[] {
    const { actions, board, winnings, players, shown } = hand;
    const kept = halfLife === Infinity ? 1 : pow(0.5, 1 / halfLife);
    const counts = players.map((player) => records[player].#counts.map((count) => count * kept));
    countStyle({ actions, boardSize: board.length, winnings }, counts);
    const after = records.slice();
    players.forEach((player, position) => {
      const before = records[player];
      const showings = shown[position]
        ? [...before.#showings.slice(1 - MOST_SHOWINGS), { hand, position }]
        : before.#showings;
      after[player] = new PlayerRecord(before.#hands * kept + 1, counts[position], showings);
    });
    return after;
  }

  /** Frozen, since every bot at the table is given the same one. */
  get stats(): PlayerStats {
    if (this.#stats !== undefined) return this.#stats;
    const frequencies = Object.fromEntries(
      STYLE_STATS.map((stat, at) => [
        stat,
        Object.freeze({ times: this.#counts[2 * at], chances: this.#counts[2 * at + 1] }),
      ]),
    ) as Record<StyleStat, Frequency>;
    const showings = Object.freeze(this.#showings);
    return (this.#stats = Object.freeze({ ...frequencies, hands: this.#hands, showings }));
  }
}
