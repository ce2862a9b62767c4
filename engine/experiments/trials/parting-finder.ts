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
  /** In a session: it is an opponent that decides otherwise, by what it has seen of the point. */
  readonly isOpponents?: true;
}

/** Who is asked beside the seated bots: the stand-ins, or in a round robin the reference. */
export function rivalsIn(plan: Plan, standIns: readonly Subject[]): readonly Subject[] {
  return plan.reference && plan.standIns.length === 0 ? [plan.reference] : standIns;
}

/** Follows one trial of a sweep, and finds where each point parts from the reference. */
export class PartingFinder {
  readonly partings = new Map<Subject, Parting>();
  /** The stand-ins that part, or that reach the same action by another rule. */
  readonly strays = new Set<Subject>();
  readonly rivals: readonly Subject[];
  readonly #plan: Plan;
  readonly #seated: readonly Subject[];
  readonly #botOf: (subject: Subject) => StrategyBot;
  #handIndex: number | undefined;
  #botsWith: ReadonlyMap<Subject, readonly StrategyBot[]> | undefined;

  constructor(
    plan: Plan,
    seated: readonly Subject[],
    botOf: (subject: Subject) => StrategyBot,
    standIns: readonly Subject[] = plan.standIns,
  ) {
    this.rivals = rivalsIn(plan, standIns);
    this.#plan = plan;
    this.#seated = seated;
    this.#botOf = botOf;
  }

  /** Where bots learn: the next hand's bots by position, as they would be with each rival. */
  compareWith(botsWith: ReadonlyMap<Subject, readonly StrategyBot[]>): void {
    this.#botsWith = botsWith;
  }

  /** For the hand that is about to be played. `seats` is by position. */
  watcherOf(deal: Deal, seats: readonly number[], handIndex?: number): DecisionWatcher {
    this.#handIndex = handIndex;
    const { reference, standIns } = this.#plan;
    return (context, policy, choice, bot) => {
      const actor = this.#seated[seats[context.position]];
      if (standIns.length === 0) return this.#askReference(actor, deal, context, policy, choice);
      if (actor !== reference && this.#botsWith === undefined) return;
      for (const point of this.rivals) {
        if (this.partings.has(point)) continue;
        const other = this.#botWith(point, context);
        if (other === bot) continue;
        this.#compare(point, policyOf(other, context), deal, context, policy, choice);
        const parting = actor === reference ? undefined : this.partings.get(point);
        if (parting) this.partings.set(point, { ...parting, isOpponents: true });
      }
    };
  }

  #botWith(rival: Subject, { position }: StrategyContext): StrategyBot {
    return this.#botsWith?.get(rival)?.[position] ?? this.#botOf(rival);
  }

  /** In a round robin the point is at the table, and it is the reference that must be asked. */
  #askReference(
    actor: Subject,
    deal: Deal,
    context: StrategyContext,
    policy: Policy,
    choice: Choice,
  ): void {
    const { reference } = this.#plan;
    if (reference === undefined || actor === reference) return;
    if (!('values' in actor) || this.partings.has(actor)) return;
    const other = policyOf(this.#botWith(reference, context), context);
    if (sameDistribution(policy, other)) return;
    this.#part(actor, context, chosenFrom(other, deal, context.table), choice);
  }

  #compare(
    point: Subject,
    other: Policy,
    deal: Deal,
    context: StrategyContext,
    policy: Policy,
    choice: Choice,
  ): void {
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
