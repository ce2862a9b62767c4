import type { Policy } from '../strategy/policy.ts';
import { type Action, CALL, FOLD, raiseTo } from '../table/action.ts';
import type { TableView } from '../table/table-view.ts';
import { type ObsDebug, SLOT_COUNT } from './protocol/response.ts';

const FOLD_SLOT = 0;
const CALL_SLOT = 1;
const FIRST_SIZE_SLOT = 2;
const ALL_IN_SLOT = SLOT_COUNT - 1;
const MOST_SIZES = ALL_IN_SLOT - FIRST_SIZE_SLOT;

export interface Offer {
  readonly slot: number;
  readonly action: Action;
}

/** The actions on offer at a decision: those that are always legal, and the bot's own sizes. */
export class Menu {
  readonly offers: readonly Offer[];
  readonly mergedSizes: ObsDebug['mergedSizes'];
  readonly #sizes: readonly number[];
  readonly #allIn: number;
  readonly #usesAllIn: boolean;
  /** Many combos share one policy. */
  readonly #strategies = new WeakMap<Policy, readonly number[]>();

  /**
   * `policies` are those of every live combo, in order, whether or not it reaches this far.
   * A closed menu has no all-in unless they do.
   */
  constructor(table: TableView, policies: readonly Policy[], isClosed = false) {
    const usage = new Map<number, number>();
    for (const policy of policies) {
      for (const { action, probability } of policy) {
        if (action.kind === 'raise')
          usage.set(action.to, (usage.get(action.to) ?? 0) + probability);
      }
    }
    this.#allIn = table.maxRaiseTo;
    this.#usesAllIn = usage.delete(this.#allIn);
    this.#sizes = thinned(usage);
    this.mergedSizes = [...usage.keys()]
      .filter((size) => !this.#sizes.includes(size))
      .sort(ascending)
      .map((from) => ({ from, into: nearest(this.#sizes, from) }));

    const hasAllIn = isClosed ? this.#usesAllIn : table.canRaise;
    const raises = [...this.#sizes, ...(hasAllIn ? [this.#allIn] : [])].map(raiseTo);
    const actions = [...(table.toCall > 0 ? [FOLD] : []), CALL, ...raises];
    this.offers = actions.map((action) => ({ slot: this.slotOf(action), action }));
  }

  slotOf(action: Action): number {
    if (action.kind !== 'raise') return action.kind === 'fold' ? FOLD_SLOT : CALL_SLOT;
    if (action.to === this.#allIn) return ALL_IN_SLOT;
    return FIRST_SIZE_SLOT + this.#sizes.indexOf(nearest(this.#sizes, action.to));
  }

  /** The probability of each slot. */
  strategyOf(policy: Policy): readonly number[] {
    let strategy = this.#strategies.get(policy);
    if (strategy === undefined) {
      const sums = new Array<number>(SLOT_COUNT).fill(0);
      for (const { action, probability } of policy) sums[this.slotOf(action)] += probability;
      this.#strategies.set(
        policy,
        (strategy = sums.map((probability) => Math.min(1, probability))),
      );
    }
    return strategy;
  }

  /** The bot's own size that is nearest to `size`; `undefined` if it never raises here. */
  nearestUsed(size: number): number | undefined {
    const merged = this.mergedSizes.find(({ from }) => from === size);
    if (merged !== undefined) return merged.into;
    const used = this.#usesAllIn ? [...this.#sizes, this.#allIn] : this.#sizes;
    return used.length === 0 ? undefined : nearest(used, size);
  }
}

const ascending = (one: number, other: number): number => one - other;

/** The smaller wins a tie. */
function nearest(sizes: readonly number[], wanted: number): number {
  return sizes.reduce((best, size) =>
    Math.abs(size - wanted) < Math.abs(best - wanted) ? size : best,
  );
}

/** Merges sizes into a neighbour until they fit, each time where use times distance is least. */
function thinned(usage: ReadonlyMap<number, number>): number[] {
  const kept = Array.from(usage, ([size, use]) => ({ size, use }));
  kept.sort((one, other) => one.size - other.size);
  while (kept.length > MOST_SIZES) {
    let cheapest = { cost: Infinity, from: 0, into: 0 };
    for (let upper = 1; upper < kept.length; upper++) {
      const lower = upper - 1;
      const [from, into] = kept[lower].use < kept[upper].use ? [lower, upper] : [upper, lower];
      const cost = kept[from].use * (kept[upper].size - kept[lower].size);
      if (cost < cheapest.cost) cheapest = { cost, from, into };
    }
    kept[cheapest.into].use += kept[cheapest.from].use;
    kept.splice(cheapest.from, 1);
  }
  return kept.map(({ size }) => size);
}
