import { noRatioMoments, observeRatio, type RatioMoments } from '../../math/moments.ts';
import type { Frequency } from '../../stats/player-stats.ts';
import { STYLE_STATS } from '../../stats/play-style.ts';
import { isAggressive } from '../../table/action.ts';
import type { PublicLine } from '../../table/hand-record.ts';
import { PlayerTally } from '../player-tally.ts';

/** An early seat has at least this many to act after it, of whom two are the blinds. */
const EARLY_SEATS_BEHIND = 4;

/**
 * Beside the statistics that are shown, two that tell apart players with the same VPIP: how often
 * they limp, and how often they enter an unraised pot from an early seat.
 */
const HABITS = [...STYLE_STATS, 'limp', 'earlyEntry'] as const;

export type Habit = (typeof HABITS)[number];

/** Plain data, and all whole numbers, so that batches add up to the same in any order. */
export type HabitCounts = Readonly<Record<Habit, RatioMoments>>;

const byHabit = (momentsOf: (habit: Habit) => RatioMoments): HabitCounts =>
  Object.fromEntries(HABITS.map((habit) => [habit, momentsOf(habit)])) as HabitCounts;

export const addCounts = (some: HabitCounts, more: HabitCounts): HabitCounts =>
  byHabit((habit) => some[habit].map((sum, at) => sum + more[habit][at]) as RatioMoments);

export function frequencyOf(counts: HabitCounts, habit: Habit): Frequency {
  const [, times, chances] = counts[habit];
  return { times, chances };
}

/** Sizes in one unit, of which the middle one is wanted. A site's all-ins would drag a mean far up. */
class Sizes {
  static readonly #STEPS = 20;
  readonly #counts = new Map<number, number>();
  #total = 0;

  add(size: number): void {
    const step = Math.round(size * Sizes.#STEPS);
    this.#counts.set(step, (this.#counts.get(step) ?? 0) + 1);
    this.#total++;
  }

  get median(): number | undefined {
    let below = 0;
    const steps = [...this.#counts].sort(([one], [other]) => one - other);
    const middle = steps.find(([, count]) => (below += count) >= this.#total / 2);
    return middle && middle[0] / Sizes.#STEPS;
  }
}

/** All that a fit goes by, counted alike for recorded players and for the bots that imitate them. */
export class Habits {
  readonly tally = new PlayerTally();
  /** First raises into an unopened pot, in big blinds. */
  readonly openSizes = new Sizes();
  /** Bets after the flop, in pots. */
  readonly betSizes = new Sizes();
  readonly #limp = noRatioMoments();
  readonly #earlyEntry = noRatioMoments();

  /** `habits` is by position. */
  static add(
    line: PublicLine,
    winnings: readonly (number | undefined)[],
    habits: readonly Habits[],
  ): void {
    const { setup, actions, board } = line;
    const tallies = habits.map(({ tally }) => tally);
    PlayerTally.add({ actions, boardSize: board.length }, winnings, setup.bigBlind, tallies);
    let [isRaised, isOpened] = [false, false];
    actions.forEach((action, index) => {
      const { position, street, kind, paid, potBefore, streetTotal } = action;
      const own = habits[position];
      if (street !== 'preflop' && kind === 'bet') own.betSizes.add(paid / potBefore);
      if (street !== 'preflop' || isRaised) return;
      if (kind !== 'check') observeRatio(own.#limp, Number(kind === 'call'), 1);
      if (habits.length - 1 - index >= EARLY_SEATS_BEHIND)
        observeRatio(own.#earlyEntry, Number(paid > 0), 1);
      isRaised = isAggressive(action);
      if (isRaised && !isOpened)
        own.openSizes.add(streetTotal / Math.max(setup.bigBlind, ...setup.blinds));
      isOpened ||= paid > 0;
    });
  }

  get counts(): HabitCounts {
    return byHabit((habit) => {
      if (habit === 'limp') return this.#limp;
      return habit === 'earlyEntry' ? this.#earlyEntry : this.tally.momentsOf(habit);
    });
  }
}
