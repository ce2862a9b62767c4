import type { StrategyContext } from '../../strategy/context.ts';
import { type Choice, type Policy, sameDistribution } from '../../strategy/policy.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { Street } from '../../table/action.ts';
import type { Deal } from '../../play/deal.ts';
import type { Plan, Subject } from '../plan/plan.ts';
import { chosenFrom, type DecisionWatcher, policyOf } from '../../play/play-hand.ts';

/** The first decision of a trial at which a point's distribution is not the reference's. */
export interface Parting {
  /** In a tournament: which of its hands, from 0. */
  readonly handIndex?: number;
  readonly actionIndex: number;
  readonly street: Street;
  readonly position: number;
  readonly referenceRule: string;
  readonly pointRule: string;
}

/** Follows one trial of a sweep, and finds where each point parts from the reference. */
export class PartingFinder {
  readonly partings = new Map<Subject, Parting>();
  /** The stand-ins that part, or that reach the same action by another rule. */
  readonly strays = new Set<Subject>();
  readonly #plan: Plan;
  readonly #seated: readonly Subject[];
  readonly #botOf: (subject: Subject) => StrategyBot;
  #handIndex: number | undefined;

  constructor(plan: Plan, seated: readonly Subject[], botOf: (subject: Subject) => StrategyBot) {
    this.#plan = plan;
    this.#seated = seated;
    this.#botOf = botOf;
  }

  /** For the hand that is about to be played. `seats` is by position. */
  watcherOf(deal: Deal, seats: readonly number[], handIndex?: number): DecisionWatcher {
    this.#handIndex = handIndex;
    return (context, policy, choice) => {
      this.#see(this.#seated[seats[context.position]], deal, context, policy, choice);
    };
  }

  #see(actor: Subject, deal: Deal, context: StrategyContext, policy: Policy, choice: Choice): void {
    const { reference, standIns } = this.#plan;
    if (actor === reference) {
      for (const point of standIns) {
        if (!this.partings.has(point)) this.#askStandIn(point, deal, context, policy, choice);
      }
    } else if (reference !== undefined && 'values' in actor && !this.partings.has(actor)) {
      // In a round robin the point is at the table, and it is the reference that must be asked.
      const other = policyOf(this.#botOf(reference), context);
      if (sameDistribution(policy, other)) return;
      this.#part(actor, context, chosenFrom(other, deal, context.table), choice);
    }
  }

  #askStandIn(
    point: Subject,
    deal: Deal,
    context: StrategyContext,
    policy: Policy,
    choice: Choice,
  ): void {
    const other = policyOf(this.#botOf(point), context);
    const otherChoice = chosenFrom(other, deal, context.table);
    const hasParted = !sameDistribution(policy, other);
    if (hasParted) this.#part(point, context, choice, otherChoice);
    const hasSameReason =
      otherChoice.rule === choice.rule && Boolean(otherChoice.clamped) === Boolean(choice.clamped);
    if (hasParted || !hasSameReason) this.strays.add(point);
  }

  #part(point: Subject, context: StrategyContext, reference: Choice, own: Choice): void {
    const { table, position } = context;
    this.partings.set(point, {
      ...(this.#handIndex !== undefined && { handIndex: this.#handIndex }),
      actionIndex: table.actions.length,
      street: table.street,
      position,
      referenceRule: reference.rule,
      pointRule: own.rule,
    });
  }
}
