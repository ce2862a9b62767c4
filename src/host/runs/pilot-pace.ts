import { clamp } from '../../../engine/math/portable.ts';
import { sum } from '../../../engine/math/sum.ts';

/** One batch of this many deals on each worker, and what each took. */
interface Round {
  readonly deals: number;
  readonly seconds: readonly number[];
}

const FULL_ROUNDS = 5;
const TIMED_ROUNDS = 3;
const MOST_GROWTH = 4;
/** How many budgets a slow start may take. */
const MOST_BUDGETS = 6;

const secondsOf = ({ seconds }: Round): number => sum(seconds) / seconds.length;

/**
 * Sizes a pilot's rounds, and says which of them show the pace of a run. A new worker builds its
 * tables when a hand first needs them, so any early round may take a thousand times too long.
 */
export class PilotPace {
  readonly #budget: number;
  readonly #rounds: Round[] = [];

  constructor(seconds: number) {
    this.#budget = seconds;
  }

  add(round: Round): void {
    this.#rounds.push(round);
  }

  /** A slow round counts as one full round only, or a slow start would use up the budget. */
  get isSpent(): boolean {
    const times = this.#rounds.map(secondsOf);
    const fullRounds = sum(times.map((time) => Math.min(1, time / this.#fullRound)));
    return fullRounds >= FULL_ROUNDS || sum(times.slice(1)) > MOST_BUDGETS * this.#budget;
  }

  get nextDeals(): number {
    const last = this.#rounds.at(-1);
    if (last === undefined) return 1;
    const fitting = Math.round((last.deals * this.#fullRound) / secondsOf(last));
    return clamp(fitting, 1, last.deals * MOST_GROWTH);
  }

  /** Of each batch in the last rounds, leaving out the first round and any that is much smaller. */
  get secondsPerDeal(): number[] {
    const last = this.#rounds.slice(this.#rounds.length > 1 ? 1 : 0).slice(-TIMED_ROUNDS);
    const most = Math.max(...last.map(({ deals }) => deals));
    return last
      .filter(({ deals }) => deals * 2 >= most)
      .flatMap(({ deals, seconds }) => seconds.map((time) => time / deals));
  }

  get #fullRound(): number {
    return this.#budget / FULL_ROUNDS;
  }
}
