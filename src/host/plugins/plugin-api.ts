import { type Card, formatCard, rankOf, suitOf } from '../../../engine/cards/card.ts';
import { CATEGORY_NAMES, categoryOf, evaluate } from '../../../engine/cards/evaluator.ts';
import { handPotential } from '../../../engine/equity/potential.ts';
import { pow } from '../../../engine/math/portable.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import type { Parameters, ValuesOf } from '../../../engine/strategy/parameters.ts';
import { always, mix } from '../../../engine/strategy/policy.ts';
import type { StrategyDescription } from '../../../engine/strategy/registry.ts';
import type { Strategy } from '../../../engine/strategy/strategy.ts';
import { CALL, FOLD, raiseTo } from '../../../engine/table/action.ts';
import { positionName } from '../../../engine/table/hand-setup.ts';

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
  handPotential,
  pow,
});

/** Unlike a bundled type, it is given no data files. */
export interface PluginStrategyType<
  Declared extends Parameters = Parameters,
> extends StrategyDescription<Declared> {
  create(values: ValuesOf<Declared>): Strategy;
}

/** A plug-in's default export is called with this, so the plug-in has nothing to import. */
export type PluginApi = typeof PLUGIN_TOOLS & {
  registerStrategy<const Declared extends Parameters>(
    definition: PluginStrategyType<Declared>,
  ): void;
};
