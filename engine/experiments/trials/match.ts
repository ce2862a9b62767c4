import type { MatchSpec } from '../../config/experiment.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import type { ServedPolicies } from '../../strategy/served-policies.ts';
import { CashPlayer, keptDealsOf } from './cash-player.ts';
import { PartingFinder } from './parting-finder.ts';
import { type Plan, planOf, type Subject } from '../plan/plan.ts';
import type { DecisionWatcher } from '../../play/play-hand.ts';
import { groupSizeOf, inGroups, playsInGroups } from './in-groups.ts';
import { Roster } from './roster.ts';
import { SessionPlayer } from './session-player.ts';
import { TournamentPlayer } from './tournament-player.ts';
import { inTurn, type Outcome, type Trial, type TrialPlayer, type TrialSource } from './trial.ts';

const NONE = new Map<Subject, never>();

/** An experiment with its bots built, ready to play any of its hands or tournaments. */
export class Match implements TrialSource {
  readonly plan: Plan;
  readonly #player: TrialPlayer;
  readonly #roster: Roster;
  /** Set if hands are played side by side, so that a program gets their questions together. */
  readonly #served: ServedPolicies | undefined;

  /** `onAsked` is called whenever a bot is asked what it would do. */
  constructor(experiment: MatchSpec, registry: StrategyRegistry, onAsked?: () => void) {
    const plan = planOf(experiment);
    this.plan = plan;
    this.#roster = new Roster(plan, registry, onAsked);
    const learners = this.#roster.hasLearners ? this.#roster : undefined;
    this.#served = !learners && playsInGroups(plan) ? registry.served : undefined;
    this.#player = this.#served
      ? new CashPlayer(plan, keptDealsOf(plan, groupSizeOf(plan)), this.#served)
      : playerOf(plan, learners);
  }

  playAll(first: number, end: number): Iterable<Trial> {
    return this.#served ? inGroups(this, this.#served, first, end) : inTurn(this, first, end);
  }

  /**
   * Plays the trial once, asking each point at each of the reference's decisions what it would do.
   * Only a point that answers differently needs play of its own.
   */
  play(index: number, standIns?: readonly Subject[]): Trial {
    try {
      return this.#play(index, this.#roster.seatedAt(index), standIns);
    } catch (error) {
      throw this.#roster.located(error, index);
    }
  }

  watch(
    index: number,
    hand: number,
    standIn: Subject | undefined,
    watcher: DecisionWatcher,
  ): Pick<Trial, 'seated' | 'hands'> {
    const seated = this.#roster.seatedAt(index, standIn);
    try {
      const bots = seated.map(this.#roster.botOf);
      return { seated, hands: this.#player.watch(index, bots, hand, watcher, standIn) };
    } catch (error) {
      throw this.#roster.located(error, index);
    }
  }

  #play(index: number, seated: readonly Subject[], standIns?: readonly Subject[]): Trial {
    const { botOf } = this.#roster;
    const finder =
      this.plan.points.length === 0
        ? undefined
        : new PartingFinder(this.plan, seated, botOf, standIns);
    const played = this.#player.play(index, seated.map(botOf), finder);
    const { hands, winnings, credited, places } = played.outcome;
    if (finder === undefined) {
      return { index, seated, hands, winnings, credited, places, partings: NONE, variants: NONE };
    }
    const { strays, partings } = finder;
    const variants = new Map<Subject, Outcome>();
    for (const point of strays) {
      const bots = this.#roster.seatedAt(index, point).map(botOf);
      variants.set(point, played.variantOf(point, bots));
    }
    return { index, seated, hands, winnings, credited, places, partings, variants };
  }
}

function playerOf(plan: Plan, learners: Roster | undefined): TrialPlayer {
  const { tournament } = plan.game;
  if (tournament) return new TournamentPlayer(plan, tournament, undefined, learners);
  return learners ? new SessionPlayer(plan, learners) : new CashPlayer(plan);
}
