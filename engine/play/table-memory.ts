import { BotError } from '../problems/bot-error.ts';
import { messageOf } from '../problems/diagnostic.ts';
import { PlayerRecord } from '../stats/player-stats.ts';
import type { BotMemory, Learning } from '../strategy/memory.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { lineOf } from '../table/hand-record.ts';
import type { ObservedHand, PublicHand } from '../table/observed-hand.ts';
import type { PlayedHand } from './play-hand.ts';

/** By half-life and then by player. They rest on what everyone saw, so all bots share them. */
type Records = ReadonlyMap<number, readonly PlayerRecord[]>;

const halfLifeOf = ({ halfLife }: Learning): number => halfLife ?? Infinity;

/**
 * All that the bots of one table remember, between two hands of a session. A player is a place in
 * the list of bots. It never changes, so a sweep point or a replay can go on from any hand.
 */
export class TableMemory {
  readonly #bots: readonly StrategyBot[];
  readonly #sessionHands: number;
  readonly #hands: number;
  readonly #records: Records;
  /** By player, and then in the order of its bot's `learnings`. */
  readonly #own: readonly (readonly unknown[])[];

  private constructor(
    bots: readonly StrategyBot[],
    sessionHands: number,
    hands: number,
    records: Records,
    own: readonly (readonly unknown[])[],
  ) {
    this.#bots = bots;
    this.#sessionHands = sessionHands;
    this.#hands = hands;
    this.#records = records;
    this.#own = own;
  }

  /** It is empty again after every `sessionHands` hands. */
  static empty(bots: readonly StrategyBot[], sessionHands = Infinity): TableMemory {
    const unseen = bots.map(() => PlayerRecord.EMPTY);
    const halfLives = bots.flatMap(({ learnings }) => learnings.map(halfLifeOf));
    const own = bots.map(({ learnings }) => learnings.map(({ empty }) => empty));
    const records = new Map(halfLives.map((one) => [one, unseen]));
    return new TableMemory(bots, sessionHands, 0, records, own);
  }

  /** The bots of the next hand, each with what it knows. `players` is by position, as is the result. */
  botsAt(players: readonly number[]): StrategyBot[] {
    return players.map((player) => {
      const bot = this.#bots[player];
      return bot.learnings.length === 0 ? bot : bot.withMemory(this.#memoryOf(player, players));
    });
  }

  /** Only hands that were really played come here, never the lines that luck correction tries. */
  after(played: PlayedHand, players: readonly number[]): TableMemory {
    if (this.#records.size === 0) return this;
    const hands = this.#hands + 1;
    if (hands === this.#sessionHands) return TableMemory.empty(this.#bots, hands);
    const hand = publicHandOf(played, players);
    const records = new Map<number, readonly PlayerRecord[]>();
    for (const [halfLife, before] of this.#records) {
      records.set(halfLife, PlayerRecord.after(before, hand, halfLife));
    }
    const own = this.#own.slice();
    players.forEach((player, position) => {
      const bot = this.#bots[player];
      if (bot.learnings.length === 0) return;
      const hole = played.deal.holes[position];
      own[player] = observedBy(bot, own[player], { ...hand, position, hole });
    });
    return new TableMemory(this.#bots, this.#sessionHands, hands, records, own);
  }

  #memoryOf(player: number, players: readonly number[]): BotMemory {
    const { learnings } = this.#bots[player];
    return <Own>(learning: Learning<Own>) => {
      const at = learnings.indexOf(learning);
      if (at < 0) throw new Error('recall takes the object that the strategy has as its learning');
      const records = this.#records.get(halfLifeOf(learning)) as readonly PlayerRecord[];
      return {
        hands: this.#hands,
        players,
        own: this.#own[player][at] as Own,
        statsAt: (position) => records[players[position]].stats,
      };
    };
  }
}

function publicHandOf(
  { table, deal, winnings }: PlayedHand,
  players: readonly number[],
): PublicHand {
  const shown = players.map((_, position) =>
    table.phase === 'showdown' && !table.folded[position] ? deal.holes[position] : undefined,
  );
  return { ...lineOf(table), players, shown, winnings };
}

function observedBy(bot: StrategyBot, own: readonly unknown[], hand: ObservedHand): unknown[] {
  try {
    return bot.learnings.map((learning, at) =>
      learning.observe ? learning.observe(own[at], hand) : own[at],
    );
  } catch (cause) {
    const message = `bot "${bot.name}" failed to observe a finished hand: ${messageOf(cause)}`;
    throw new BotError(message, { cause });
  }
}
