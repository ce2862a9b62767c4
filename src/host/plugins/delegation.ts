/** How a plug-in's strategy asks another registered one. */
import { accepts, expectationOf } from '../../../engine/config/toml/scalars.ts';
import { didYouMean, nearestName } from '../../../engine/problems/nearest-name.ts';
import type { Learning } from '../../../engine/strategy/memory.ts';
import { defaultsOf, type ParameterValue } from '../../../engine/strategy/parameters.ts';
import type { StrategyDescription, StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { learningsIn, type Strategy } from '../../../engine/strategy/strategy.ts';
import { copyOfPolicy } from './guarded-strategy.ts';
import type { BorrowedType } from './plugin-api.ts';
import { PrivateContext } from './private-context.ts';

type Values = Readonly<Record<string, ParameterValue>>;

/** The plug-in's type whose `create` is running, and what its delegates learn. */
let creating: { readonly own: StrategyDescription; readonly learnings: Learning[] } | undefined;

/** Runs a plug-in's `create`, so that its delegates are shown the hands of a session too. */
export function withDelegates(own: StrategyDescription, create: () => Strategy): Strategy {
  const [outer, learnings] = [creating, [] as Learning[]];
  creating = { own, learnings };
  try {
    return { ...create(), delegatedLearnings: learnings };
  } finally {
    creating = outer;
  }
}

export function borrowedType(type: string, registry: StrategyRegistry): BorrowedType {
  const definition = registry.get(type);
  return {
    parameters: structuredClone(definition.parameters),
    create(given = {}) {
      if (creating === undefined) {
        throw new Error(`create "${type}" inside the create of your own strategy`);
      }
      const { own, learnings } = creating;
      if (definition.learns && !own.learns) {
        throw new Error(`"${type}" learns, so register "${own.type}" with learns: true`);
      }
      const strategy = definition.create(valuesFor(definition, given, own), registry.dataOf);
      learnings.push(...learningsIn(strategy));
      return {
        isApplicable: (context) => strategy.isApplicable(PrivateContext.liveOf(context)),
        policy(context) {
          const live = PrivateContext.liveOf(context);
          if (strategy.isApplicable(live)) return copyOfPolicy(strategy.policy(live), type);
          throw new Error(`"${type}" does not apply here; ask its isApplicable first`);
        },
      };
    },
  };
}

/** A plug-in may pass on all of its values, so those that only it declares are passed over. */
function valuesFor(
  { type, parameters }: StrategyDescription,
  given: Values,
  own: StrategyDescription,
): Values {
  const values = { ...defaultsOf(parameters) };
  for (const [name, value] of Object.entries<unknown>(given)) {
    if (Object.hasOwn(parameters, name)) {
      if (!accepts(parameters[name], value)) {
        const expected = expectationOf(parameters[name]);
        throw new Error(`"${name}" of "${type}" must be ${expected}, not ${String(value)}`);
      }
      values[name] = value;
    } else if (!Object.hasOwn(own.parameters, name)) {
      const hint = didYouMean(nearestName(name, Object.keys(parameters)));
      throw new Error(`"${type}" has no parameter "${name}"${hint}`);
    }
  }
  return values;
}
