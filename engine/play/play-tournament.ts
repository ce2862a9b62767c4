import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { MAX_SEATS } from '../table/hand-setup.ts';
import type { Standings, Tournament, TournamentHand } from '../table/tournament.ts';
import { type Deal, dealCards } from './deal.ts';
import { type DecisionWatcher, type PlayedHand, playHand } from './play-hand.ts';
import type { TableMemory } from './table-memory.ts';

/** The chance in one tournament: the deal for a hand, counted from 0, among so many players. */
export type DealProvider = (hand: number, players: number) => Deal;

export interface TournamentWatchers {
  /** Called before each hand, for the watcher of its decisions. */
  readonly watch?: (hand: TournamentHand) => DecisionWatcher | undefined;
  /** Called while the tournament still stands before the hand, so a clone of it can replay it. */
  readonly onHand?: (played: PlayedHand, hand: TournamentHand, memory?: TableMemory) => void;
  /** What the bots know as it stands, if they learn. `onHand` gets it as it was before that hand. */
  readonly memory?: TableMemory;
  /** Leaves the tournament unfinished after so many more. */
  readonly mostHands?: number;
}

/** Spaces the tournaments' deal numbers apart. Part of every seed's meaning, so never change it. */
const DEALS_A_TOURNAMENT = 0x100_0000;
const MOST_HANDS_REMEMBERED = 1000;

/**
 * Remembers its first deals, so that the rotations and sweep points that are given the same provider also
 * share whatever was computed from the cards. A position's cards do not depend on how many play.
 */
export function tournamentDeals(seed: number, tournament: number, entropy?: number): DealProvider {
  const deals: Deal[] = [];
  const deal: DealProvider = (hand, players) =>
    dealCards(seed, tournament * DEALS_A_TOURNAMENT + hand, players, entropy);
  return (hand, players) =>
    hand < MOST_HANDS_REMEMBERED
      ? (deals[hand * MAX_SEATS + players] ??= deal(hand, players))
      : deal(hand, players);
}

/** Steps a tournament from wherever it stands to its end, with a bot in each seat. */
export function playTournament(
  tournament: Tournament,
  bots: readonly StrategyBot[],
  dealFor: DealProvider,
  { watch, onHand, memory, mostHands = Infinity }: TournamentWatchers = {},
): Standings {
  for (let count = 0; count < mostHands && !tournament.isOver; count++) {
    const hand = tournament.nextHand();
    const { index, setup, seats } = hand;
    const seated = memory?.botsAt(seats) ?? seats.map((seat) => bots[seat]);
    const played = playHand(setup, dealFor(index, seats.length), seated, watch?.(hand));
    onHand?.(played, hand, memory);
    memory = memory?.after(played, seats);
    tournament.finishHand(setup.stacks.map((stack, position) => stack + played.winnings[position]));
  }
  return { places: tournament.places, prizes: tournament.prizes };
}
