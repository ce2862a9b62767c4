import type { Holding } from '../../cards/card.ts';
import type { RangePotential } from '../../equity/whole-range.ts';
import { pow } from '../../math/portable.ts';
import { type Comparison, holds } from '../../strategy/policy.ts';
import type { TableView } from '../../table/table-view.ts';
import { above } from '../shared/comparisons.ts';
import { assess, type Assessment } from '../shared/draw-quality.ts';
import { opponentsOf } from '../shared/situation.ts';
import type { TableReading } from './table-reading.ts';

const NO_POTENTIAL: RangePotential = { ppot: 0, npot: 0, nutpot: 0, rpot: 0, equity: 0 };

/** One decision. Whatever is costly is worked out when a rule first reads it, and only once. */
export abstract class Gen3Spot {
  readonly reading: TableReading;
  readonly table: TableView;
  readonly hole: Holding;
  /** All that the rules have read, for whoever explains the decision. */
  readonly figures: Record<string, number> = {};
  #hand: Assessment | undefined;

  constructor(reading: TableReading, hole: Holding) {
    this.reading = reading;
    this.table = reading.table;
    this.hole = hole;
  }

  /** `hs` is against one random holding, and the potentials are against the opponents' ranges. */
  get hand(): Assessment {
    return (this.#hand ??= this.#assess());
  }

  /** The share of the pot that the hand wins against the opponents' ranges, if nobody folds. */
  get rangeEquity(): number {
    return (this.figures.range_equity ??= this.againstRanges().equity);
  }

  get foldChance(): number {
    this.noteScareCard();
    return (this.figures.fold_chance = this.reading.foldChance);
  }

  /** Whether the opponents' draws often overtake the hand. */
  get isDangerous(): boolean {
    const { dangerous_boards, dangerous_npot } = this.reading.values;
    return dangerous_boards && this.holds(above('npot', this.hand.npot, dangerous_npot));
  }

  /** For a rule that the board's last card bears on. */
  noteScareCard(): void {
    if (this.reading.values.scare_cards) this.figures.upheaval = this.reading.upheaval;
  }

  /** Every test that involves a potential must come here, so that a near thing can be noticed. */
  holds(test: Comparison): boolean {
    return holds(test);
  }

  /**
   * Tests strength, discounted for each opponent after the first by a power of it. Against several
   * that is not the figure `strength`, so it has a name of its own.
   */
  strengthAbove(threshold: number, exponentEach: number): Comparison {
    const further = opponentsOf(this.table) - 1;
    const strength = pow(this.hand.strength, 1 + exponentEach * further);
    return above(further > 0 ? 'multiway_strength' : 'strength', strength, threshold);
  }

  protected abstract againstRanges(): RangePotential;

  #assess(): Assessment {
    const { ppot, npot, nutpot, rpot } =
      this.table.street === 'river' ? NO_POTENTIAL : this.againstRanges();
    const hs = this.reading.ranking.strengthOf(this.hole);
    const hand = assess({ hs, ppot, npot, nutpot, rpot }, this.reading.values);
    // Spelt out, because `Object.assign` would cost as much as all the rules.
    const { figures } = this;
    figures.hs = hs;
    figures.ppot = ppot;
    figures.npot = npot;
    figures.nutpot = nutpot;
    figures.rpot = rpot;
    figures.draw_quality = hand.draw_quality;
    figures.adj_ppot = hand.adj_ppot;
    figures.win_prob = hand.win_prob;
    figures.strength = hand.strength;
    return hand;
  }
}
