import { type Card, formatCard, rankOf, suitOf } from '../../../engine/cards/card.ts';
import { CATEGORY_NAMES, categoryOf, evaluate } from '../../../engine/cards/evaluator.ts';
import { handPotential } from '../../../engine/equity/potential.ts';
import { pow } from '../../../engine/math/portable.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import type { Parameters } from '../../../engine/strategy/parameters.ts';
import { always, mix } from '../../../engine/strategy/policy.ts';
import type { StrategyType } from '../../../engine/strategy/registry.ts';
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

/** A plug-in's default export is called with this, so the plug-in has nothing to import. */
export type PluginApi = typeof PLUGIN_TOOLS & {
  registerStrategy<const Declared extends Parameters>(definition: StrategyType<Declared>): void;
};
