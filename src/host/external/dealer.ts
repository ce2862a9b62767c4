import type { MatchSpec } from '../../../engine/config/experiment.ts';
import { counted } from '../../../engine/config/wording.ts';
import { Incidents } from '../../../engine/experiments/external/incidents.ts';
import { LiveHand } from '../../../engine/experiments/external/live-hand.ts';
import { CIRCLE, type Recording } from '../../../engine/experiments/external/recording.ts';
import { type Sitting, sittingsOf } from '../../../engine/experiments/external/sittings.ts';
import {
  type DealRange,
  type Plan,
  planOf,
  type Subject,
} from '../../../engine/experiments/plan/plan.ts';
import { cashSetupOf, dealsOf } from '../../../engine/experiments/trials/cash-player.ts';
import { Roster } from '../../../engine/experiments/trials/roster.ts';
import { formatMatchState } from '../../../engine/formats/acpc/match-state.ts';
import type { Deal } from '../../../engine/play/deal.ts';
import { BotError } from '../../../engine/problems/bot-error.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import { isHandOver } from '../../../engine/table/table-view.ts';
import { ProgramFault } from './program-fault.ts';
import { type ExternalSeat, SeatedPrograms } from './seated-programs.ts';

/** `failure` says why the batch was given up. */
type Dealt = { readonly incidents: Incidents } & (
  { readonly recording: Recording } | { readonly failure: string }
);

/** Deals one batch to a table with external bots, and records what they do. */
export class AcpcDealer {
  readonly #plan: Plan;
  readonly #roster: Roster;
  readonly #setup: HandSetup;
  readonly #dealOf: (hand: number) => Deal;
  readonly #incidents = new Incidents();
  readonly #forfeits = new Map<Subject, number>();
  #isGivenUp = false;

  constructor(experiment: MatchSpec, registry: StrategyRegistry) {
    this.#plan = planOf(experiment);
    this.#roster = new Roster(this.#plan, registry);
    this.#dealOf = dealsOf(this.#plan);
    this.#setup = cashSetupOf(this.#plan.game);
  }

  async record(range: DealRange): Promise<Dealt> {
    try {
      return { incidents: this.#incidents, recording: await this.#playSittings(range) };
    } catch (error) {
      if (!this.#isGivenUp) throw error;
      return { incidents: this.#incidents, failure: messageOf(error) };
    }
  }

  async #playSittings(range: DealRange): Promise<Recording> {
    const firstHand = range.firstDeal * this.#plan.trialsPerDeal;
    const hands: Record<string, string[]> = {};
    for (const sitting of sittingsOf(this.#plan, range)) {
      const list = (hands[sitting.standIn?.key ?? CIRCLE] ??= []);
      const programs = new SeatedPrograms(this.#plan, sitting, this.#setup);
      try {
        for (const handNumber of sitting.hands.keys()) {
          const recorded = await this.#playHand(sitting, handNumber, programs);
          list[sitting.hands[handNumber] - firstHand] = recorded;
        }
      } finally {
        for (const [subject, { summary }] of await programs.dismiss()) {
          this.#incidents.add(subject, 'failed_exit', summary);
        }
      }
    }
    return { firstHand, hands };
  }

  /** A program is told only the hand's number within the sitting, which says nothing of the deal. */
  async #playHand(sitting: Sitting, handNumber: number, programs: SeatedPrograms): Promise<string> {
    const index = sitting.hands[handNumber];
    const seated = this.#roster.seatedAt(index, sitting.standIn);
    const seats = await programs.seat(seated, index);
    const deal = this.#dealOf(index);
    const hand = new LiveHand(this.#setup, deal);
    const { table } = hand;
    try {
      for (;;) {
        seats.forEach((seat, position) => {
          seat?.bot?.tell(formatMatchState(table, deal.holes, { position, handNumber }));
        });
        if (isHandOver(table)) break;
        const seat = seats[table.actor];
        if (seat) await this.#playExternal(seat, hand);
        else hand.playBot(this.#roster.botOf(seated[table.actor]));
      }
    } catch (error) {
      throw this.#roster.located(error, index);
    }
    for (const seat of seats) seat?.bot?.flush();
    return hand.recorded;
  }

  /** A program that fails is ended, and its seat gives up the hand. A fresh one plays the next. */
  async #playExternal(seat: ExternalSeat, hand: LiveHand): Promise<void> {
    const { bot, subject, spec } = seat;
    if (bot === undefined) return hand.forfeit('forfeit');
    try {
      const change = hand.playAnswer(await bot.ask(hand.table));
      if (change) this.#incidents.add(subject, change.mark, change.fault);
    } catch (fault) {
      if (!(fault instanceof ProgramFault)) throw fault;
      seat.bot = undefined;
      await bot.kill();
      this.#incidents.add(subject, fault.kind, fault.summary);
      const earlier = this.#forfeits.get(subject) ?? 0;
      if (earlier >= spec.program.maxForfeits) {
        this.#isGivenUp = true;
        this.#incidents.add(subject, 'stop');
        const limit = `had forfeited ${counted(earlier, 'hand')} of this batch (max_forfeits), and then `;
        throw new BotError(`bot "${subject.name}" ${earlier > 0 ? limit : ''}${fault.message}`);
      }
      this.#forfeits.set(subject, earlier + 1);
      hand.forfeit(fault.kind);
    }
  }
}
