import { dealCards } from '../play/deal.ts';
import { type PlayedHand, playHand } from '../play/play-hand.ts';
import { TableMemory } from '../play/table-memory.ts';
import { InputError } from '../problems/diagnostic.ts';
import { StrategyBot } from '../strategy/strategy-bot.ts';
import type { HandSetup } from '../table/hand-setup.ts';
import { PROFILE_HANDS } from './memory-words.ts';

/** The hands of a session that came before the one in a grid. */
export interface Past {
  /** By player. */
  readonly bots: readonly StrategyBot[];
  /** Each `players` says who sat in each position. */
  readonly hands: readonly { readonly played: PlayedHand; readonly players: readonly number[] }[];
  readonly players: readonly number[];
  /** Memory is empty again after so many hands. */
  readonly sessionHands?: number;
}

const PROFILE_SEED = 42;

/** A table of one bot. Whoever learns from it only watches, so editing that one plays nothing again. */
export function pastAmong(opponent: StrategyBot, setup: HandSetup): Past {
  const chairs = [...setup.stacks.keys()];
  const bots = chairs.map(() => opponent);
  let memory = TableMemory.empty(bots);
  const hands = Array.from({ length: PROFILE_HANDS }, (_, index) => {
    const players = chairs.map((position) => (position + index) % chairs.length);
    const deal = dealCards(PROFILE_SEED, index, chairs.length);
    const played = playHand(setup, deal, memory.botsAt(players));
    memory = memory.after(played, players);
    return { played, players };
  });
  return { bots, hands, players: chairs };
}

/**
 * A grid asks one bot about every seat. This one answers as `bot` in `position`, where it has seen
 * the past from that chair, and elsewhere as the player who sits there.
 */
export function seatedIn(
  past: Past,
  bot: StrategyBot,
  position: number,
  seats: number,
): StrategyBot {
  const { bots, hands, players, sessionHands } = past;
  if (seats !== players.length) {
    throw new InputError(
      `the memory is of a table of ${players.length}, and this one has ${seats} seats`,
    );
  }
  const seated = hands
    .reduce(
      (memory, hand) => memory.after(hand.played, hand.players),
      TableMemory.empty(bots.with(players[position], bot), sessionHands),
    )
    .botsAt(players);
  return new StrategyBot(bot.name, {
    isApplicable: () => true,
    policy: (context) => seated[context.position].policy(context),
    policies: (table, ...rest) => seated[table.actor].policies(table, ...rest),
    assumedRange: (context) => seated[context.position].assumedRange(context),
  });
}
