import type { Game } from '../../config/experiment.ts';
import { BoundedCache } from '../../ranges/bounded-cache.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { type HandSetup, setUpHand } from '../../table/hand-setup.ts';
import type { PartingFinder } from './parting-finder.ts';
import { type Deal, dealCards } from '../../play/deal.ts';
import { correctedWinnings } from '../../play/luck/correct-hand.ts';
import { Fork } from '../../play/luck/fork.ts';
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

/** Plays the hands of a cash game, each by itself. */
export class CashPlayer implements TrialPlayer {
  readonly #plan: Plan;
  readonly #setup: HandSetup;
  readonly #seats: readonly number[];
  readonly #dealOf: (trial: number) => Deal;

  constructor(plan: Plan, dealOf = dealsOf(plan)) {
    const { game } = plan;
    this.#plan = plan;
    this.#setup = cashSetupOf(game);
    this.#dealOf = dealOf;
    this.#seats = [...game.stacks.keys()];
  }

  /**
   * A point is credited with the reference's result plus what it gains from where they part, so all
   * luck before that cancels. Points that part at one action share its fork.
   */
  play(index: number, bots: readonly StrategyBot[], finder?: PartingFinder): PlayedTrial {
    const { luckCorrection } = this.#plan.game;
    const deal = this.#dealOf(index);
    const original = playHand(this.#setup, deal, bots, finder?.watcherOf(deal, this.#seats));
    const credited = luckCorrection ? correctedWinnings(original, bots) : original.winnings;
    const forks: Fork[] = [];
    return {
      outcome: this.#outcomeOf(original, credited),
      variantOf: (point, pointBots) => {
        const played = playHand(this.#setup, deal, pointBots);
        if (!luckCorrection) return this.#outcomeOf(played, played.winnings);
        const at = finder?.partings.get(point)?.actionIndex;
        if (at === undefined) return this.#outcomeOf(played, credited);
        const isSwept = bots.map((bot, position) => bot !== pointBots[position]);
        const gain = (forks[at] ??= new Fork(original, at, bots, isSwept)).gainWith(pointBots);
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

  #outcomeOf(played: PlayedHand, credited: readonly number[]): Outcome {
    return { hands: [{ played, seats: this.#seats }], winnings: played.winnings, credited };
  }
}
