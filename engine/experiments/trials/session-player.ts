import { type DecisionWatcher, type PlayedHand, playHand } from '../../play/play-hand.ts';
import type { TableMemory } from '../../play/table-memory.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import type { Plan, Subject } from '../plan/plan.ts';
import { chairsAt, sessionPlaceOf } from '../plan/sessions.ts';
import { CashPlayer, cashSetupOf, dealsOf } from './cash-player.ts';
import { type PartingFinder, rivalsIn } from './parting-finder.ts';
import type { Roster } from './roster.ts';
import { handIn, type HandList, type PlayedTrial, type TrialPlayer } from './trial.ts';

/** One way in which a session goes: as it is seated, or with a rival. */
interface History {
  memory: TableMemory;
  /** The hand that the table is at, once it has been played. */
  played?: PlayedHand;
}

/** One rotation of a session, before one of its hands. */
interface Table {
  readonly session: number;
  hand: number;
  readonly seated: History;
  readonly rivals: ReadonlyMap<Subject, History>;
}

/**
 * Plays the cash hands of bots that learn. Given what they remember, a hand is like any other, and
 * is corrected for luck in the same way. A point that has once played otherwise has a past of its
 * own, and so have its opponents.
 */
export class SessionPlayer implements TrialPlayer {
  readonly #plan: Plan;
  readonly #roster: Roster;
  readonly #cash: CashPlayer;
  readonly #setup: HandSetup;
  readonly #dealOf: ReturnType<typeof dealsOf>;
  /** By rotation. */
  readonly #tables: (Table | undefined)[] = [];

  constructor(plan: Plan, roster: Roster) {
    this.#plan = plan;
    this.#roster = roster;
    this.#cash = new CashPlayer(plan);
    this.#setup = cashSetupOf(plan.game);
    this.#dealOf = dealsOf(plan);
  }

  play(index: number, _bots: readonly StrategyBot[], finder?: PartingFinder): PlayedTrial {
    const { hand, seated, rivals } = this.#tableAt(index, finder?.rivals ?? []);
    const chairs = this.#chairsAt(hand);
    const botsWith = new Map([...rivals].map(([one, { memory }]) => [one, memory.botsAt(chairs)]));
    finder?.compareWith(botsWith);
    const trial = this.#cash.play(index, seated.memory.botsAt(chairs), finder);
    seated.played = handIn(trial.outcome.hands, 0).played;
    for (const [rival, history] of rivals) {
      if (!finder?.strays.has(rival)) history.played = seated.played;
    }
    return {
      outcome: trial.outcome,
      variantOf(point) {
        const variant = trial.variantOf(point, botsWith.get(point) as StrategyBot[]);
        (rivals.get(point) as History).played = handIn(variant.hands, 0).played;
        return variant;
      },
    };
  }

  watch(
    index: number,
    _bots: readonly StrategyBot[],
    at: number,
    watcher: DecisionWatcher,
    standIn?: Subject,
  ): HandList {
    const table = this.#tableAt(index, rivalsIn(this.#plan, standIn ? [standIn] : []));
    const { memory } = (standIn && table.rivals.get(standIn)) ?? table.seated;
    return this.#cash.watch(index, memory.botsAt(this.#chairsAt(table.hand)), at, watcher);
  }

  /**
   * Plays whatever comes before the trial and has not been played. A hand is observed only here, when
   * all its rotations and points are over, so not even a bot that leaks its memory can use it in them.
   */
  #tableAt(index: number, rivals: readonly Subject[]): Table {
    const { session, hand, rotation } = sessionPlaceOf(this.#plan, index);
    const trialOf = (other: number): number => index + (other - hand) * this.#plan.rotations;
    let table = this.#tables[rotation];
    if (table?.session !== session || table.hand > hand || !hasJust(table, rivals)) {
      const historyOf = (rival?: Subject): History => ({
        memory: this.#roster.memoryAt(trialOf(0), rival),
      });
      const histories = new Map(rivals.map((rival) => [rival, historyOf(rival)]));
      table = { session, hand: 0, seated: historyOf(), rivals: histories };
    }
    // A bot that fails would leave it half way through a hand.
    this.#tables[rotation] = undefined;
    while (table.hand < hand) this.#moveOn(table, trialOf(table.hand));
    return (this.#tables[rotation] = table);
  }

  #moveOn(table: Table, trial: number): void {
    const chairs = this.#chairsAt(table.hand++);
    const moveOn = (history: History, known = history.played): PlayedHand => {
      const { memory } = history;
      const played = known ?? playHand(this.#setup, this.#dealOf(trial), memory.botsAt(chairs));
      [history.memory, history.played] = [memory.after(played, chairs), undefined];
      return played;
    };
    const asSeated = moveOn(table.seated);
    for (const [rival, history] of table.rivals) {
      // The reference of a round robin only looks on.
      moveOn(history, rival === this.#plan.reference ? asSeated : history.played);
    }
  }

  #chairsAt(hand: number): number[] {
    return chairsAt(hand, this.#setup.stacks.length);
  }
}

const hasJust = (table: Table, rivals: readonly Subject[]): boolean =>
  table.rivals.size === rivals.length && rivals.every((rival) => table.rivals.has(rival));
