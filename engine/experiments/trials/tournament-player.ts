import { sum } from '../../math/sum.ts';
import { allInLuck } from '../../play/luck/all-in-luck.ts';
import { roundKeepingTotal } from '../../play/luck/expected-winnings.ts';
import type { DecisionWatcher } from '../../play/play-hand.ts';
import { type DealProvider, playTournament, tournamentDeals } from '../../play/play-tournament.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { TournamentRules } from '../../table/tournament-rules.ts';
import { Tournament } from '../../table/tournament.ts';
import { BUY_IN, cardsIndexOf, type Plan, type Subject } from '../plan/plan.ts';
import type { PartingFinder } from './parting-finder.ts';
import type { Outcome, PlayedTrial, SeatedHand, TrialPlayer } from './trial.ts';

/** A tournament as far as it has been played. */
interface Branch {
  readonly tournament: Tournament;
  readonly hands: SeatedHand[];
  /** By seat: the prize equity that all-ins have brought beyond their odds. */
  readonly luck: number[];
}

/** Plays whole tournaments. A point that strays plays on by itself from the start of that hand. */
export class TournamentPlayer implements TrialPlayer {
  readonly #plan: Plan;
  readonly #rules: TournamentRules;
  #lastDeals: { index: number; dealFor: DealProvider } | undefined;

  constructor(plan: Plan, structure: Pick<TournamentRules, 'payouts' | 'levels'>) {
    const { stacks } = plan.game;
    this.#plan = plan;
    this.#rules = { ...structure, entrants: stacks.length, stack: stacks[0] };
  }

  play(index: number, bots: readonly StrategyBot[], finder?: PartingFinder): PlayedTrial {
    const dealFor = this.#dealsOf(index);
    const branch: Branch = {
      tournament: new Tournament(this.#rules),
      hands: [],
      luck: bots.map(() => 0),
    };
    const branches = new Map<Subject, Branch>();
    playTournament(branch.tournament, bots, dealFor, {
      watch: ({ index: hand, seats }) =>
        finder?.watcherOf(dealFor(hand, seats.length), seats, hand),
      onHand: (played, { seats }) => {
        for (const point of finder?.strays ?? []) {
          if (!branches.has(point)) branches.set(point, copyOf(branch));
        }
        this.#extend(branch, { played, seats });
      },
    });
    return {
      outcome: this.#outcomeOf(branch),
      variantOf: (point, pointBots) => {
        const own = branches.get(point) as Branch;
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
  ): SeatedHand[] {
    const hands: SeatedHand[] = [];
    playTournament(new Tournament(this.#rules), bots, this.#dealsOf(index), {
      watch: (next) => (next.index === hand ? watcher : undefined),
      onHand: (played, { seats }) => hands.push({ played, seats }),
    });
    return hands;
  }

  #extend({ hands, luck }: Branch, hand: SeatedHand): void {
    hands.push(hand);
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

  #dealsOf(trial: number): DealProvider {
    const { seed, entropy } = this.#plan.game;
    const index = cardsIndexOf(this.#plan, trial);
    if (this.#lastDeals?.index !== index) {
      this.#lastDeals = { index, dealFor: tournamentDeals(seed, index, entropy) };
    }
    return this.#lastDeals.dealFor;
  }
}

function copyOf({ tournament, hands, luck }: Branch): Branch {
  return { tournament: tournament.clone(), hands: hands.slice(), luck: luck.slice() };
}
