import { StrategyContext } from '../engine/strategy/context.ts';
import { defaultsOf, type Parameter, type ParameterValue } from '../engine/strategy/parameters.ts';
import { type Policy, sameDistribution } from '../engine/strategy/policy.ts';
import { StrategyRegistry, type StrategyType } from '../engine/strategy/registry.ts';
import { StrategyBot } from '../engine/strategy/strategy-bot.ts';
import type { TableView } from '../engine/table/table-view.ts';
import { ComboMemos } from '../engine/tree/combo-memos.ts';
import { Reach } from '../engine/tree/reach.ts';

type Settings = Record<string, ParameterValue>;

/** A strategy with its defaults, but for the given settings. */
export function strategyOf(
  type: StrategyType,
  settings: Settings = {},
  { dataOf } = new StrategyRegistry(),
) {
  const unknown = Object.keys(settings).filter((name) => !(name in type.parameters));
  if (unknown.length > 0) throw new Error(`${type.type} has no parameter ${unknown.join(', ')}`);
  return type.create({ ...defaultsOf(type.parameters), ...settings }, dataOf);
}

/** The rules that share the decision, in the order in which they were tried. */
export function rulesAt(type: StrategyType, spot: StrategyContext, settings?: Settings) {
  const policy = strategyOf(type, settings).policy(spot);
  return policy.map(({ rule }) => rule);
}

/** Figures lose their last digits, which may differ between the two ways. */
export const reasonsRounded = (policy: Policy) =>
  JSON.stringify(policy, (key, value) =>
    typeof value === 'number' && key !== 'probability' ? Math.round(value * 1e7 + 0.123) : value,
  );

/** Every live holding's policy as JSON, from one question about them all and from one about each. */
export function policiesBothWays(bot: StrategyBot, table: TableView) {
  const { combos } = Reach.certain().without(table.board);
  const memos = new ComboMemos();
  const contextOf = (combo: number) => new StrategyContext(table, memos.of(combo));
  const { byGroup, groups } = bot.policies(table, combos, contextOf, true);
  return {
    together: Array.from(groups, (group) => reasonsRounded(byGroup[group])),
    apart: Array.from(combos, (combo) => reasonsRounded(bot.policy(contextOf(combo)))),
  };
}

/**
 * The numeric and boolean parameters that change no spot's distribution when they move to the ends
 * of their sweep range or their bounds, each in the mode in which it is declared active. `mc_stop_early`
 * is meant to change none, and is left out.
 */
export function parametersWithoutEffect(type: StrategyType, spots: readonly StrategyContext[]) {
  return Object.entries(type.parameters)
    .filter(([name, parameter]) => {
      const values = otherValuesOf(parameter);
      const mode = parameter.activeWhen ?? {};
      const changesPlay = (value: ParameterValue) =>
        playDiffers(type, mode, { ...mode, [name]: value }, spots);
      return name !== 'mc_stop_early' && values.length > 0 && !values.some(changesPlay);
    })
    .map(([name]) => name);
}

function otherValuesOf(parameter: Parameter): ParameterValue[] {
  if (parameter.kind === 'boolean') return [!parameter.default];
  if (!('sweep' in parameter)) return [];
  return [...parameter.sweep, parameter.min, parameter.max].filter(
    (value) => value !== parameter.default,
  );
}

function playDiffers(
  type: StrategyType,
  before: Settings,
  after: Settings,
  spots: readonly StrategyContext[],
) {
  const [one, other] = [before, after].map((settings) => {
    const strategy = strategyOf(type, settings);
    return new StrategyBot(type.type, {
      isApplicable: () => true,
      policy: (spot) => (strategy.isApplicable(spot) ? strategy.policy(spot) : []),
    });
  });
  return spots.some((spot) => !sameDistribution(one.policy(spot), other.policy(spot)));
}
