import { sum } from '../../math/sum.ts';
import { allInLuck } from '../../play/luck/all-in-luck.ts';
import { roundKeepingTotal } from '../../play/luck/expected-winnings.ts';
import type { DecisionWatcher } from '../../play/play-hand.ts';
import { playTournament, tournamentDeals, type DealProvider } from '../../play/play-tournament.ts';
import type { TableMemory } from '../../play/table-memory.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { TournamentRules } from '../../table/tournament-rules.ts';
import { Tournament } from '../../table/tournament.ts';
import { BUY_IN, cardsIndexOf, type Plan, type Subject } from '../plan/plan.ts';
import type { PartingFinder } from './parting-finder.ts';
import type { Roster } from './roster.ts';
import { TournamentHands, type Replay, type Room } from './tournament-hands.ts';
import {
  EVERY_HAND,
  type HandList,
  type Outcome,
  type PlayedTrial,
  type SeatedHand,
  type TrialPlayer,
} from './trial.ts';

/** In memory at once, for all the rotations and points of a deal together. */
const MOST_HANDS_KEPT = 15_000;

/** A tournament as far as it has been played. */
interface Branch {
  readonly tournament: Tournament;
  readonly hands: TournamentHands;
  /** By seat: the prize equity that all-ins have brought beyond their odds. */
  readonly luck: number[];
}

/**
 * Plays whole tournaments. A point that strays plays on by itself from the start of that hand, or
 * where bots learn, from the first hand, since its past is remembered in another way.
 */
export class TournamentPlayer implements TrialPlayer {
  readonly #plan: Plan;
  readonly #rules: TournamentRules;
  readonly #mostHandsKept: number;
  readonly #learners: Roster | undefined;
  #room = { deal: -1, hands: 0 };
  #lastDeals: { index: number; dealFor: DealProvider } | undefined;

  /** `learners` is given if the bots learn. */
  constructor(
    plan: Plan,
    structure: Omit<TournamentRules, 'entrants' | 'stack'>,
    mostHandsKept = MOST_HANDS_KEPT,
    learners?: Roster,
  ) {
    this.#learners = learners;
    this.#mostHandsKept = mostHandsKept;
    const { stacks } = plan.game;
    this.#plan = plan;
    this.#rules = { ...structure, entrants: stacks.length, stack: stacks[0] };
  }

  play(index: number, bots: readonly StrategyBot[], finder?: PartingFinder): PlayedTrial {
    if (this.#learners) return this.#playLearning(index, bots, this.#learners, finder);
    const dealFor = this.#dealsOf(index);
    const branch = this.#freshBranch(index, bots);
    const branches = new Map<Subject, Branch>();
    const botsOf = new Map<Subject, readonly StrategyBot[]>();
    playTournament(branch.tournament, bots, dealFor, {
      watch: ({ index: hand, seats }) =>
        finder?.watcherOf(dealFor(hand, seats.length), seats, hand),
      onHand: (played, { seats }) => {
        for (const point of finder?.strays ?? []) {
          if (branches.has(point)) continue;
          const replay: Replay = (from, count) =>
            replayWith(botsOf.get(point) ?? [], dealFor)(from, count);
          branches.set(point, copyOf(branch, replay));
        }
        this.#extend(branch, { played, seats });
      },
    });
    return {
      outcome: this.#outcomeOf(branch),
      variantOf: (point, pointBots) => {
        const own = branches.get(point) as Branch;
        botsOf.set(point, pointBots);
        playTournament(own.tournament, pointBots, dealFor, {
          onHand: (played, { seats }) => this.#extend(own, { played, seats }),
        });
        return this.#outcomeOf(own);
      },
    };
  }

  watch(
    index: number,
    bots: readonly StrategyBot[],
    hand: number,
    watcher: DecisionWatcher,
    standIn?: Subject,
  ): HandList {
    const [tournament, dealFor] = [new Tournament(this.#rules), this.#dealsOf(index)];
    const hands = new TournamentHands({ hands: this.#mostHandsKept }, replayWith(bots, dealFor));
    playTournament(tournament, bots, dealFor, {
      watch: (next) => (hand === EVERY_HAND || next.index === hand ? watcher : undefined),
      memory: this.#learners?.memoryAt(index, standIn),
      onHand: (played, { seats }, memory) => hands.add({ played, seats }, tournament, memory),
    });
    return hands;
  }

  #playLearning(
    index: number,
    bots: readonly StrategyBot[],
    roster: Roster,
    finder?: PartingFinder,
  ): PlayedTrial {
    const dealFor = this.#dealsOf(index);
    const branch = this.#freshBranch(index, bots);
    const rivals = new Map(finder?.rivals.map((one) => [one, roster.memoryAt(index, one)]));
    playTournament(branch.tournament, bots, dealFor, {
      memory: roster.memoryAt(index),
      watch({ index: hand, seats }) {
        finder?.compareWith(new Map([...rivals].map(([one, its]) => [one, its.botsAt(seats)])));
        return finder?.watcherOf(dealFor(hand, seats.length), seats, hand);
      },
      onHand: (played, { seats }, memory) => {
        for (const [rival, its] of rivals) {
          if (finder?.strays.has(rival) && finder.partings.has(rival)) rivals.delete(rival);
          else rivals.set(rival, its.after(played, seats));
        }
        this.#extend(branch, { played, seats }, memory);
      },
    });
    return {
      outcome: this.#outcomeOf(branch),
      variantOf: (point, pointBots) => {
        const own = this.#freshBranch(index, pointBots);
        playTournament(own.tournament, pointBots, dealFor, {
          memory: roster.memoryAt(index, point),
          onHand: (played, { seats }, memory) => this.#extend(own, { played, seats }, memory),
        });
        return this.#outcomeOf(own);
      },
    };
  }

  #freshBranch(index: number, bots: readonly StrategyBot[]): Branch {
    return {
      tournament: new Tournament(this.#rules),
      hands: new TournamentHands(this.#roomFor(index), replayWith(bots, this.#dealsOf(index))),
      luck: bots.map(() => 0),
    };
  }

  #extend({ tournament, hands, luck }: Branch, hand: SeatedHand, memory?: TableMemory): void {
    hands.add(hand, tournament, memory);
    if (!this.#plan.game.luckCorrection) return;
    allInLuck(hand.played).forEach((equity, position) => (luck[hand.seats[position]] += equity));
  }

  #outcomeOf({ tournament: { prizes, places }, hands, luck }: Branch): Outcome {
    const buyIn = sum(this.#rules.payouts) / prizes.length;
    const netOf = (amounts: readonly number[]): number[] =>
      roundKeepingTotal(amounts.map((amount) => (amount / buyIn - 1) * BUY_IN));
    const credited = netOf(prizes.map((prize, seat) => prize - luck[seat]));
    return { hands, winnings: netOf(prizes), credited, places };
  }

  #roomFor(trial: number): Room {
    const deal = Math.floor(trial / this.#plan.trialsPerDeal);
    if (this.#room.deal !== deal) this.#room = { deal, hands: this.#mostHandsKept };
    return this.#room;
  }

  #dealsOf(trial: number): DealProvider {
    const { seed, entropy } = this.#plan.game;
    const index = cardsIndexOf(this.#plan, trial);
    if (this.#lastDeals?.index !== index) {
      this.#lastDeals = { index, dealFor: tournamentDeals(seed, index, entropy) };
    }
    return this.#lastDeals.dealFor;
  }
}

function copyOf({ tournament, hands, luck }: Branch, replay: Replay): Branch {
  return { tournament: tournament.clone(), hands: hands.copyFor(replay), luck: luck.slice() };
}

function replayWith(bots: readonly StrategyBot[], dealFor: DealProvider): Replay {
  return (from, count, memory) => {
    const hands: SeatedHand[] = [];
    playTournament(from, bots, dealFor, {
      onHand: (played, { seats }) => hands.push({ played, seats }),
      memory,
      mostHands: count,
    });
    return hands;
  };
}
