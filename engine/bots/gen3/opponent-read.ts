import type { Values } from './parameters.ts';
import type { PlayerModel } from './player-model.ts';

/** What is known of one opponent, in place of what is assumed of all. */
export interface OpponentRead {
  readonly model: PlayerModel;
  /** Those by which its range and its chance of folding are worked out. */
  readonly values: Values;
}
