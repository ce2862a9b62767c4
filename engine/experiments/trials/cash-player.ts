import type { Game } from '../../config/experiment.ts';
import { BoundedCache } from '../../ranges/bounded-cache.ts';
import type { ServedPolicies } from '../../strategy/served-policies.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { type HandSetup, setUpHand } from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import type { PartingFinder } from './parting-finder.ts';
import { type Deal, dealCards } from '../../play/deal.ts';
import { DealNode, playFrom } from '../../play/deal-node.ts';
import { expectedWinnings } from '../../play/luck/expected-winnings.ts';
import { Fork } from '../../play/luck/fork.ts';
import { LUCK_METHODS, type LuckMethod } from '../../play/luck/luck-method.ts';
import { winningsOverSeatings } from '../../play/luck/seating-luck.ts';
import { cardsIndexOf, type Plan } from '../plan/plan.ts';
import { type DecisionWatcher, type PlayedHand, playHand } from '../../play/play-hand.ts';
import type { Outcome, PlayedTrial, SeatedHand, TrialPlayer } from './trial.ts';

export function cashSetupOf(game: Game): HandSetup {
  const { rakePercent: percent, rakeCap: cap } = game;
  return setUpHand(game.stacks, { ...game, rake: percent > 0 ? { percent, cap } : undefined });
}

/** Gives each hand's deal. Rotations that come in a row share one, with all that it has worked out. */
export function dealsOf(plan: Plan): (trial: number) => Deal {
  const { seed, stacks, entropy } = plan.game;
  let last: Deal | undefined;
  return (trial) => {
    const index = cardsIndexOf(plan, trial);
    if (last?.index !== index) last = dealCards(seed, index, stacks.length, entropy);
    return last;
  };
}

/** The same for hands that are played side by side, which come back to each deal many times. */
export function keptDealsOf(plan: Plan, hands: number): (trial: number) => Deal {
  const dealOf = dealsOf(plan);
  const kept = new BoundedCache<Deal>(
    plan.game.duplicate ? Math.ceil(hands / plan.rotations) + 1 : hands,
  );
  return (trial) => kept.get(cardsIndexOf(plan, trial), () => dealOf(trial));
}

const luckMethodOf = ({ luckMethod }: Game): LuckMethod => LUCK_METHODS[luckMethod ?? 'quick'];

/** Other orders stand for the real one only where each deal is a whole turn of a newly shuffled table. */
function averagesSeatings({ game, rotations, sessionLength }: Plan): boolean {
  const isWholeTurn = game.duplicate && rotations === game.stacks.length;
  const hasOthers = luckMethodOf(game).seatings > 1;
  return hasOthers && isWholeTurn && game.shuffleSeats && sessionLength === undefined;
}

/** A deal, and what its rotations share. */
interface Dealt {
  readonly deal: Deal;
  readonly root: DealNode;
  readonly mayReuse: (() => boolean) | undefined;
  overSeatings?: readonly (readonly number[])[];
}

/** Plays the hands of a cash game, each by itself. */
export class CashPlayer implements TrialPlayer {
  readonly #plan: Plan;
  readonly #setup: HandSetup;
  readonly #seats: readonly number[];
  readonly #dealOf: (trial: number) => Deal;
  readonly #served: ServedPolicies | undefined;
  readonly #method: LuckMethod;
  #latest: Dealt | undefined;

  /** `served` is given if hands are played with its guesses. */
  constructor(plan: Plan, dealOf = dealsOf(plan), served?: ServedPolicies) {
    const { game } = plan;
    this.#plan = plan;
    this.#setup = cashSetupOf(game);
    this.#dealOf = dealOf;
    this.#served = served;
    this.#method = luckMethodOf(game);
    this.#seats = [...game.stacks.keys()];
  }

  /**
   * A point is credited with the reference's result plus what it gains from where they part, so all
   * luck before that cancels. Points that part at one action share its fork.
   */
  play(index: number, bots: readonly StrategyBot[], finder?: PartingFinder): PlayedTrial {
    const { luckCorrection } = this.#plan.game;
    const deal = this.#dealOf(index);
    const dealt = this.#dealt(deal);
    const { root } = dealt;
    const original = playFrom(root, deal, bots, finder?.watcherOf(deal, this.#seats));
    const credited = luckCorrection ? this.#corrected(dealt, index, bots) : original.winnings;
    const forks: Fork[] = [];
    return {
      outcome: this.#outcomeOf(original, credited),
      variantOf: (point, pointBots) => {
        const played = playFrom(root, deal, pointBots);
        if (!luckCorrection) return this.#outcomeOf(played, played.winnings);
        const at = finder?.partings.get(point)?.actionIndex;
        if (at === undefined) return this.#outcomeOf(played, credited);
        const isSwept = bots.map((bot, position) => bot !== pointBots[position]);
        const gain = (forks[at] ??= new Fork(
          root,
          original,
          at,
          bots,
          isSwept,
          this.#method,
        )).gainWith(pointBots);
        const withGain = credited.map((chips, position) => chips + gain[position]);
        return this.#outcomeOf(played, withGain);
      },
    };
  }

  watch(
    index: number,
    bots: readonly StrategyBot[],
    _hand: number,
    watcher: DecisionWatcher,
  ): SeatedHand[] {
    const played = playHand(this.#setup, this.#dealOf(index), bots, watcher);
    return [{ played, seats: this.#seats }];
  }

  #dealt(deal: Deal): Dealt {
    if (this.#latest?.deal !== deal || this.#latest.mayReuse?.() === false) {
      const root = new DealNode(new Hand(this.#setup), deal.memos);
      this.#latest = { deal, root, mayReuse: this.#served?.watchGuesses() };
    }
    return this.#latest;
  }

  #corrected(dealt: Dealt, index: number, bots: readonly StrategyBot[]): number[] {
    const { root, deal } = dealt;
    if (!averagesSeatings(this.#plan)) return expectedWinnings(root, deal, bots, this.#method);
    const seats = bots.length;
    const rotation = index % seats;
    const circle = bots.map((_, place) => bots[(place + seats - rotation) % seats]);
    const means = (dealt.overSeatings ??= winningsOverSeatings(root, deal, circle, this.#method));
    return bots.map((_, position) => means[(rotation + position) % seats][position]);
  }

  #outcomeOf(played: PlayedHand, credited: readonly number[]): Outcome {
    return { hands: [{ played, seats: this.#seats }], winnings: played.winnings, credited };
  }
}
