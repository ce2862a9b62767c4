import type { Sitting } from '../../../engine/experiments/external/sittings.ts';
import type { Plan, Subject } from '../../../engine/experiments/plan/plan.ts';
import { BotError } from '../../../engine/problems/bot-error.ts';
import { externalOf, type ExternalSpec } from '../../../engine/strategy/external-program.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import type { ConnectedBot } from './connected-bot.ts';
import { ProgramFault } from './program-fault.ts';
import { startBot } from './start-bot.ts';

export interface ExternalSeat {
  readonly subject: Subject;
  readonly spec: ExternalSpec;
  /** Which of the subject's seats it is. */
  readonly nth: number;
  /** Absent until it is started, and after it has failed. */
  bot?: ConnectedBot;
  starts: number;
}

/** The processes of one sitting: one for each seat, so that none sees two seats' cards. */
export class SeatedPrograms {
  readonly #plan: Plan;
  readonly #sitting: Sitting;
  readonly #setup: HandSetup;
  readonly #seats: ExternalSeat[] = [];

  constructor(plan: Plan, sitting: Sitting, setup: HandSetup) {
    this.#plan = plan;
    this.#sitting = sitting;
    this.#setup = setup;
  }

  /** By position, each external seat of that hand, with its program running. */
  async seat(seated: readonly Subject[], hand: number): Promise<(ExternalSeat | undefined)[]> {
    // A process keeps to its place in the circle, and so moves round the table with it.
    const placeOf = (position: number): number => (position + hand) % this.#plan.circle.length;
    const seats = seated.map((subject, position) => {
      const before = seated.filter(
        (other, at) => other === subject && placeOf(at) < placeOf(position),
      );
      return this.#seatOf(subject, before.length);
    });
    const idle = seats.filter((seat) => seat !== undefined).filter(({ bot }) => !bot);
    // All are waited for, so that none is still starting when the others are dismissed.
    for (const start of await Promise.allSettled(idle.map((seat) => this.#start(seat)))) {
      if (start.status === 'rejected') throw start.reason;
    }
    return seats;
  }

  /** Gives those that ended with an error. */
  async dismiss(): Promise<[Subject, ProgramFault][]> {
    const faults = await Promise.all(this.#seats.map(async ({ bot }) => bot?.dismiss()));
    return faults.flatMap((fault, at) => (fault ? [[this.#seats[at].subject, fault]] : []));
  }

  #seatOf(subject: Subject, nth: number): ExternalSeat | undefined {
    const spec = externalOf(subject.bot);
    if (spec === undefined) return undefined;
    let seat = this.#seats.find((one) => one.subject === subject && one.nth === nth);
    if (seat === undefined) this.#seats.push((seat = { subject, spec, nth, starts: 0 }));
    return seat;
  }

  async #start(seat: ExternalSeat): Promise<void> {
    const { subject, spec, nth } = seat;
    const { circle, reference } = this.#plan;
    const place = circle.indexOf(
      subject === this.#sitting.standIn ? (reference ?? subject) : subject,
    );
    const seed = this.#sitting.seedFor(place, nth, seat.starts++);
    try {
      seat.bot = await startBot(spec, this.#setup, seed);
    } catch (fault) {
      if (!(fault instanceof ProgramFault)) throw fault;
      throw new BotError(`bot "${subject.name}" ${fault.message}`);
    }
  }
}
