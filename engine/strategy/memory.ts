import { PlayerRecord, type PlayerStats } from '../stats/player-stats.ts';
import type { ObservedHand } from '../table/observed-hand.ts';

/**
 * How a strategy learns. It has one as its `learning`, and reads what it has learnt with
 * `context.recall(learning)`. `{}` is enough to read the engine's statistics.
 */
export interface Learning<Own = unknown> {
  /** In the engine's statistics, a hand so many hands ago counts half. Absent, nothing is forgotten. */
  readonly halfLife?: number;
  /** Its own memory at the start of a session. */
  readonly empty?: Own;
  /** Its own memory after one more hand. It must leave `own` as it is: others go on from it too. */
  observe?(own: Own, hand: ObservedHand): Own;
}

/** What one strategy in one seat knows as a hand begins. It does not change during the hand. */
export interface Memory<Own = unknown> {
  /** The hands that it has seen in this session. */
  readonly hands: number;
  /** Who sits in each position, as in `ObservedHand`. */
  readonly players: readonly number[];
  readonly own: Own;
  statsAt(position: number): PlayerStats;
}

/** The memories of all the strategies of one bot. */
export type BotMemory = <Own>(learning: Learning<Own>) => Memory<Own>;

/** Outside a session, every hand is the first. */
export function emptyMemory<Own>({ empty }: Learning<Own>, seats: number): Memory<Own> {
  const players = Array.from({ length: seats }, (_, position) => position);
  return { hands: 0, players, own: empty as Own, statsAt: () => PlayerRecord.EMPTY.stats };
}
