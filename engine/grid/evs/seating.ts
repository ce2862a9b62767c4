import { signOf } from '../../math/portable.ts';
import { COMBO_COUNT, type Combo } from '../../ranges/combos.ts';
import { buildPots } from '../../table/pots.ts';
import type { TableView } from '../../table/table-view.ts';
import { type Crowd, masksOf } from './crowd.ts';

/** For pots that nobody contests. */
const NO_VALUES: Uint16Array = new Uint16Array(COMBO_COUNT);

/** Big blinds: what the hero gets in any case, and a pot that it shows down for against `rivals`. */
interface Prize {
  readonly sure: number;
  readonly pot: number;
  readonly rivals: readonly number[];
}

/** The hero's holdings and the deals of the opponents' cards, and what each wins from each. */
export class Seating {
  readonly hero: number;
  readonly opponents: number;
  /** By position: the combo of each holding, or of each deal. */
  readonly combos: (readonly Combo[])[] = [];
  readonly heroMasks: Int32Array;
  readonly dealMasks: Int32Array;

  /** A deal has a combo for each of `positions`. */
  constructor(
    hero: number,
    holdings: readonly Combo[],
    positions: readonly number[],
    deals: readonly (readonly Combo[])[],
  ) {
    this.hero = hero;
    this.opponents = positions.length;
    this.combos[hero] = holdings;
    positions.forEach((position, at) => (this.combos[position] = deals.map((deal) => deal[at])));
    this.heroMasks = masksOf(holdings.map((combo) => [combo]));
    this.dealMasks = masksOf(deals);
  }

  /**
   * Adds to `won`, by holding, the big blinds from each deal that shares no card with it, times both
   * their weights. `values` are the combos' on the full board. Odd chips are shared evenly.
   */
  settle(
    table: TableView,
    heroes: Crowd,
    deals: Crowd,
    won: Float64Array,
    values = NO_VALUES,
  ): void {
    const { hero } = this;
    const { stacks, bigBlind } = table.setup;
    const pots = table.folded[hero] ? [] : buildPots(table);
    let sure = (table.stacks[hero] - stacks[hero]) / bigBlind;
    for (const { chips, contenders } of pots.filter((pot) => pot.contenders.includes(hero))) {
      const rivals = contenders.filter((position) => position !== hero);
      this.#award({ sure, pot: chips / bigBlind, rivals }, heroes, deals, won, values);
      sure = 0;
    }
    if (sure !== 0) this.#award({ sure, pot: 0, rivals: [] }, heroes, deals, won, values);
  }

  /** By holding, the weight of the deals that share no card with it. */
  weightsMet(heroes: Crowd, deals: Crowd): Float64Array {
    const met = new Float64Array(this.combos[this.hero].length);
    this.#award({ sure: 1, pot: 0, rivals: [] }, heroes, deals, met, NO_VALUES);
    return met;
  }

  /** The best value among the opponents who are still in. */
  strengthOf(deal: number, { folded }: TableView, values: Uint16Array): number {
    let best = 0;
    for (let position = 0; position < folded.length; position++) {
      if (position === this.hero || folded[position]) continue;
      best = Math.max(best, values[this.combos[position][deal]]);
    }
    return best;
  }

  #award(prize: Prize, heroes: Crowd, deals: Crowd, won: Float64Array, values: Uint16Array): void {
    // Three of each for a deal: its two masks and its value; and what a loss, a tie and a win pay.
    const facts = new Int32Array(3 * deals.members.length);
    const paid = new Float64Array(facts.length);
    deals.members.forEach((deal, at) => {
      let [best, sharing] = [-1, 1];
      for (const position of prize.rivals) {
        const value = values[this.combos[position][deal]];
        if (value >= best) [best, sharing] = [value, value > best ? 2 : sharing + 1];
      }
      facts[3 * at] = this.dealMasks[2 * deal];
      facts[3 * at + 1] = this.dealMasks[2 * deal + 1];
      facts[3 * at + 2] = best;
      paid[3 * at] = deals.weights[at] * prize.sure;
      paid[3 * at + 1] = deals.weights[at] * (prize.sure + prize.pot / sharing);
      paid[3 * at + 2] = deals.weights[at] * (prize.sure + prize.pot);
    });
    heroes.members.forEach((holding, at) => {
      const value = values[this.combos[this.hero][holding]];
      const [low, high] = [this.heroMasks[2 * holding], this.heroMasks[2 * holding + 1]];
      won[holding] += heroes.weights[at] * winningsOf(low, high, value, facts, paid);
    });
  }
}

function winningsOf(
  low: number,
  high: number,
  value: number,
  facts: Int32Array,
  paid: Float64Array,
): number {
  let total = 0;
  for (let at = 0; at < facts.length; at += 3) {
    if (((facts[at] & low) | (facts[at + 1] & high)) !== 0) continue;
    total += paid[at + 1 + signOf(value - facts[at + 2])];
  }
  return total;
}
