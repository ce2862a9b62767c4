import { type BoardRanking, rankingOn } from '../../equity/board-ranking.ts';
import type { TableView } from '../../table/table-view.ts';
import { assumedRecipe } from './assumed-range.ts';
import type { Circumstances } from './circumstances.ts';
import { foldChanceAt } from './fold-chance.ts';
import type { Values } from './parameters.ts';
import { PLAYER_MODELS, type PlayerModel } from './player-model.ts';
import type { Recipe } from './recipe.ts';
import { upheavalOf } from './scare-card.ts';

/** What does not depend on the cards held, so that all holdings at one table can share it. */
export class TableReading {
  readonly table: TableView;
  readonly circumstances: Circumstances;
  readonly values: Values;
  readonly model: PlayerModel;
  // Kept here by those that work them out.
  raiseThreshold: number | undefined;
  callThreshold: number | undefined;
  betRateBehind: number | undefined;
  readonly #recipes: Recipe[] = [];
  #ranking: BoardRanking | undefined;
  #upheaval: number | undefined;
  #foldChance: number | undefined;

  constructor(table: TableView, circumstances: Circumstances, values: Values) {
    this.table = table;
    this.circumstances = circumstances;
    this.values = values;
    this.model = PLAYER_MODELS[circumstances.stage];
  }

  get ranking(): BoardRanking {
    return (this.#ranking ??= rankingOn(this.table.board));
  }

  get upheaval(): number {
    return (this.#upheaval ??= upheavalOf(this.table.board, this.values.scare_hands_fraction));
  }

  /** Whether the last card changed which hands are the best. */
  get hasScareCard(): boolean {
    return this.values.scare_cards && this.upheaval > this.values.scare_card_share;
  }

  /** The chance that a bet or raise now takes the pot. */
  get foldChance(): number {
    return (this.#foldChance ??= foldChanceAt(this, this.values));
  }

  recipeFor(position: number): Recipe {
    const { table, circumstances, values } = this;
    return (this.#recipes[position] ??= assumedRecipe(table, position, circumstances, values));
  }
}
