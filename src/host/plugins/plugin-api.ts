import { textureOf } from '../../../engine/cards/board-texture.ts';
import { type Card, formatCard, type Holding, rankOf, suitOf } from '../../../engine/cards/card.ts';
import { type Draws, drawsOf } from '../../../engine/cards/draws.ts';
import { CATEGORY_NAMES, categoryOf, evaluate } from '../../../engine/cards/evaluator.ts';
import { handPotential } from '../../../engine/equity/potential.ts';
import { pow } from '../../../engine/math/portable.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import type { Parameters, ParameterValue, ValuesOf } from '../../../engine/strategy/parameters.ts';
import { always, mix } from '../../../engine/strategy/policy.ts';
import type { StrategyDescription } from '../../../engine/strategy/registry.ts';
import type { Strategy } from '../../../engine/strategy/strategy.ts';
import { CALL, FOLD, raiseTo } from '../../../engine/table/action.ts';
import { positionName } from '../../../engine/table/hand-setup.ts';
import { playerModel, predictRange } from '../bundled-registry.ts';

/** Every name here is a promise to plug-in authors. */
export const PLUGIN_TOOLS = Object.freeze({
  // Copies, because the engine's own are shared by every bot.
  FOLD: Object.freeze({ ...FOLD }),
  CALL: Object.freeze({ ...CALL }),
  raiseTo,
  always,
  mix,
  rankOf,
  suitOf,
  formatCard,
  positionName,
  parseRange,
  evaluate,
  categoryName: (cards: readonly Card[]): string => CATEGORY_NAMES[categoryOf(evaluate(cards))],
  boardTexture: textureOf,
  draws: (hole: Holding, board: readonly Card[]): Draws => ({ ...drawsOf(hole, board) }),
  handPotential,
  predictRange,
  playerModel,
  pow,
});

/** Unlike a bundled type, it is given no data files. */
export interface PluginStrategyType<
  Declared extends Parameters = Parameters,
> extends StrategyDescription<Declared> {
  create(values: ValuesOf<Declared>): Strategy;
}

/** A registered strategy type, as a plug-in builds on it. */
export interface BorrowedType {
  /** Spread these into a plug-in's own, and bot files can set and sweep them. */
  readonly parameters: Parameters;
  /** Whatever is not given has its default. */
  create(
    values?: Readonly<Record<string, ParameterValue>>,
  ): Pick<Strategy, 'isApplicable' | 'policy'>;
}

/** A plug-in's default export is called with this, so the plug-in has nothing to import. */
export type PluginApi = typeof PLUGIN_TOOLS & {
  registerStrategy<const Declared extends Parameters>(
    definition: PluginStrategyType<Declared>,
  ): void;
  strategyType(type: string): BorrowedType;
};
