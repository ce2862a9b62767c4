import { dealCards } from '../../play/deal.ts';
import { playHand } from '../../play/play-hand.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import type { RecordedTable } from './fit-sample.ts';
import { type HabitCounts, Habits } from './habits.ts';

/** Some deals of a fit. Each has the next of the tables, which come round again. */
export interface FitRound {
  /** For the wanted players' seats, and for the others. */
  readonly bots: readonly BotSpec[];
  readonly tables: readonly RecordedTable[];
  readonly seed: number;
  readonly firstDeal: number;
  readonly deals: number;
}

/** The round's deals from the one at `offset`, with only the tables that they need. */
export function partOf(round: FitRound, offset: number, mostDeals: number): FitRound {
  const { tables, firstDeal } = round;
  const deals = Math.min(mostDeals, round.deals - offset);
  const own = Array.from(
    { length: Math.min(deals, tables.length) },
    (_, at) => tables[(offset + at) % tables.length],
  );
  return { ...round, tables: own, firstDeal: firstDeal + offset, deals };
}

/** What each of the bots did. */
export function playFitRound(round: FitRound, registry: StrategyRegistry): HabitCounts[] {
  const { tables, seed, firstDeal, deals } = round;
  const bots = round.bots.map((bot) => buildBot(bot, registry));
  const habits = bots.map(() => new Habits());
  for (let at = 0; at < deals; at++) {
    const { setup, isWanted } = tables[at % tables.length];
    const sides = isWanted.map((is) => (is ? 0 : 1));
    const deal = dealCards(seed, firstDeal + at, sides.length);
    const { table, winnings } = playHand(
      setup,
      deal,
      sides.map((side) => bots[side]),
    );
    Habits.add(
      table,
      winnings,
      sides.map((side) => habits[side]),
    );
  }
  return habits.map(({ counts }) => counts);
}
