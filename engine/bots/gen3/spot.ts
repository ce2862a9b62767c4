import { handPotential, type Potential } from '../../equity/potential.ts';
import { pow } from '../../math/portable.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { Comparison } from '../../strategy/policy.ts';
import type { TableView } from '../../table/table-view.ts';
import { above } from '../shared/comparisons.ts';
import { assess, type Assessment } from '../shared/draw-quality.ts';
import { handStrength } from '../shared/hand-strength.ts';
import { opponentsOf } from '../shared/situation.ts';
import { assumedRecipe } from './assumed-range.ts';
import type { Circumstances } from './circumstances.ts';
import { opponentsAt } from './expectations.ts';
import { foldChanceAt } from './fold-chance.ts';
import type { Values } from './parameters.ts';
import { PLAYER_MODELS, type PlayerModel } from './player-model.ts';
import { rangeFrom } from './range-recipe.ts';
import type { Recipe } from './recipe.ts';
import { upheavalOf } from './scare-card.ts';

const NO_POTENTIAL = { ppot: 0, npot: 0, nutpot: 0, rpot: 0 };

/** What does not depend on the cards held, so that all holdings at one table can share it. */
export interface TableFindings {
  readonly recipes: Recipe[];
  foldChance?: number;
  /** Of the sampling and the opponents' recipes. */
  potentialKey?: string;
}

/** One decision. Whatever is costly is worked out when a rule first reads it, and only once. */
export class Gen3Spot {
  readonly context: StrategyContext;
  readonly table: TableView;
  readonly circumstances: Circumstances;
  readonly model: PlayerModel;
  /** All that the rules have read, for whoever explains the decision. */
  readonly figures: Record<string, number> = {};
  readonly #values: Values;
  readonly #findings: TableFindings;
  #hand: Assessment | undefined;
  #potential: Potential | undefined;

  constructor(
    context: StrategyContext,
    circumstances: Circumstances,
    values: Values,
    findings: TableFindings = { recipes: [] },
  ) {
    this.#findings = findings;
    this.context = context;
    this.table = context.table;
    this.circumstances = circumstances;
    this.model = PLAYER_MODELS[circumstances.stage];
    this.#values = values;
  }

  /** `hs` is against one random holding, and the potentials are against the opponents' ranges. */
  get hand(): Assessment {
    if (this.#hand !== undefined) return this.#hand;
    const { ppot, npot, nutpot, rpot } =
      this.table.street === 'river' ? NO_POTENTIAL : this.#againstRanges();
    const hs = this.context.ask(handStrength);
    this.#hand = assess({ hs, ppot, npot, nutpot, rpot }, this.#values);
    Object.assign(this.figures, this.#hand);
    return this.#hand;
  }

  /** The share of the pot that the hand wins against the opponents' ranges, if nobody folds. */
  get rangeEquity(): number {
    return (this.figures.range_equity ??= this.#againstRanges().equity);
  }

  /** The chance that a bet or raise now takes the pot. */
  get foldChance(): number {
    // Read for the figure that it leaves, which the shared answer would not.
    void this.hasScareCard;
    this.#findings.foldChance ??= foldChanceAt(this, this.#values);
    return (this.figures.fold_chance = this.#findings.foldChance);
  }

  /** Whether the last card changed which hands are the best. */
  get hasScareCard(): boolean {
    const { scare_cards, scare_hands_fraction, scare_card_share } = this.#values;
    if (!scare_cards) return false;
    this.figures.upheaval ??= upheavalOf(this.table.board, scare_hands_fraction);
    return this.figures.upheaval > scare_card_share;
  }

  /** Whether the opponents' draws often overtake the hand. */
  get isDangerous(): boolean {
    return this.#values.dangerous_boards && this.hand.npot > this.#values.dangerous_npot;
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

  recipeFor(position: number): Recipe {
    return (this.#findings.recipes[position] ??= assumedRecipe(
      this.table,
      position,
      this.circumstances,
      this.#values,
    ));
  }

  #againstRanges(): Potential {
    if (this.#potential !== undefined) return this.#potential;
    const recipes = opponentsAt(this.table).map((position) => this.recipeFor(position));
    const { mc_samples: samples, mc_seed: seed } = this.#values;
    const known = this.context.ask(potentialsSoFar);
    const key = (this.#findings.potentialKey ??= recipes.reduce(
      (text, { id }) => `${text} ${id}`,
      `${samples} ${seed}`,
    ));
    let potential = known.get(key);
    if (potential === undefined) {
      const { board } = this.table;
      // Making one range can write over another, so all but the last are copied.
      const range = recipes.map((recipe, at) =>
        at + 1 < recipes.length ? rangeFrom(recipe, board).clone() : rangeFrom(recipe, board),
      );
      potential = handPotential({ hole: this.context.hole, board, range, samples, seed });
      known.set(key, potential);
    }
    return (this.#potential = potential);
  }
}

/** A holding's potentials on one board, by the sampling and the opponents' recipes. */
function potentialsSoFar(): Map<string, Potential> {
  return new Map();
}
