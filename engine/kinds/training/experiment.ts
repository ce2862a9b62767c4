import type { Game } from '../../config/experiment.ts';
import type { CommonResults, PlayerResult } from '../../experiments/results/results.ts';
import type { Interval } from '../../math/estimate.ts';
import type { BotSpec, LeafSpec } from '../../strategy/bot-spec.ts';
import type { TrainingPlan } from '../../training/plan.ts';

/** A strategy is trained by self-play, and its strength is measured now and then on the way. */
export interface Training {
  readonly kind: 'training';
  readonly name: string;
  /** That of each measure. Its seed is the training's too. */
  readonly game: Game;
  readonly plan: Omit<TrainingPlan, 'seed'>;
  readonly opponent: BotSpec;
  /** What the trained strategy plays with, besides its data. */
  readonly params: LeafSpec['params'];
}

/** The strategy type that plays what has been trained, and the parameter that names its file. */
export const TRAINED_TYPE = 'trained';
export const DATA_PARAMETER = 'data';

/** The key of the trained bot among the players of a measure. */
export const TRAINED_PLAYER = 'player.0';

export const trainingPlanOf = ({ plan, game }: Training): TrainingPlan => ({
  ...plan,
  seed: game.seed,
});

/** What the strategy won from the opponent after so many iterations. */
export interface Measure extends Pick<PlayerResult, 'stats'> {
  readonly iterations: number;
  readonly hands: number;
  readonly bbPer100: number;
  readonly ci95: Interval;
}

/** Its `hands` are those of all the measures together. */
export interface TrainingResults extends CommonResults {
  readonly kind: 'training';
  readonly iterations: number;
  readonly plannedIterations: number;
  readonly opponent: string;
  /** Those that are complete, the earliest first. */
  readonly measures: readonly Measure[];
}
