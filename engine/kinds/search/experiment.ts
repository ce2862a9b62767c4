import type { Game, Sweep } from '../../config/experiment.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';

/** Moves many parameters at once, with `game.hands` as the budget of the whole run. */
export interface Search {
  readonly kind: 'search';
  readonly name: string;
  /** With the stacks of the first table. */
  readonly game: Game;
  /** Unchanged. */
  readonly bot: BotSpec;
  /** A stored search is rebuilt by its method, so a method never changes. */
  readonly method: 'spsa';
  readonly parameters: readonly SearchedParameter[];
  /** One or more, which count equally. */
  readonly tables: readonly SearchTable[];
}

export interface SearchedParameter {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  readonly ownValue: number;
  readonly isWhole: boolean;
}

export type SearchTable = Pick<Game, 'stacks'> & Pick<Sweep, 'lineup'>;
