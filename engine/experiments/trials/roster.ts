import { TableMemory } from '../../play/table-memory.ts';
import { BotError } from '../../problems/bot-error.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { Plan, Subject } from '../plan/plan.ts';
import { Seating } from '../plan/seating.ts';

/** Who sits where in each trial of a plan, and their bots, each built when first needed. */
export class Roster {
  readonly #plan: Plan;
  readonly #seating: Seating;
  readonly #registry: StrategyRegistry;
  readonly #onAsked: (() => void) | undefined;
  readonly #bots = new Map<Subject, StrategyBot>();

  constructor(plan: Plan, registry: StrategyRegistry, onAsked?: () => void) {
    this.#plan = plan;
    this.#seating = new Seating(plan);
    this.#registry = registry;
    this.#onAsked = onAsked;
  }

  /** A stand-in takes the reference's seats. */
  seatedAt(index: number, standIn?: Subject): Subject[] {
    const seated = this.#seating.at(index);
    if (standIn === undefined) return seated;
    return seated.map((subject) => (subject === this.#plan.reference ? standIn : subject));
  }

  readonly botOf = (subject: Subject): StrategyBot => {
    let bot = this.#bots.get(subject);
    if (bot === undefined) {
      bot = buildBot({ ...subject.bot, name: subject.name }, this.#registry, this.#onAsked);
      this.#bots.set(subject, bot);
    }
    return bot;
  };

  /** Whether there is anything to remember. If not, sessions cost nothing. */
  get hasLearners(): boolean {
    const { game, players, points } = this.#plan;
    if (game.sessionHands === undefined) return false;
    return [...players, ...points].some((one) => this.botOf(one).learnings.length > 0);
  }

  /**
   * The empty memory of a session that begins with this trial. A rival that is a stand-in takes the
   * reference's seats, and the reference of a round robin takes those of the points.
   */
  memoryAt(index: number, rival?: Subject): TableMemory {
    const { reference, game } = this.#plan;
    const seated =
      rival !== undefined && rival === reference
        ? this.seatedAt(index).map((one) => ('values' in one ? rival : one))
        : this.seatedAt(index, rival);
    return TableMemory.empty(seated.map(this.botOf), game.sessionHands);
  }

  /** A bot's failure, with the trial in which it happened. Any other error is left as it is. */
  located(error: unknown, index: number): unknown {
    if (!(error instanceof BotError)) return error;
    const { game, trialsPerDeal, sessionLength } = this.#plan;
    const deal = Math.floor(index / trialsPerDeal);
    const trial = `${game.tournament ? 'tournament' : 'hand'} ${index + 1}`;
    const where = `${trial} (${sessionLength ? 'session' : 'deal'} ${deal + 1}, seed ${game.seed})`;
    return new BotError(`${where}: ${error.message}`, { cause: error.cause, trial: index + 1 });
  }
}
