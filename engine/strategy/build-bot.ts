import { InputError } from '../problems/diagnostic.ts';
import { type BotSpec, type GroupSpec, isModular, type LeafSpec } from './bot-spec.ts';
import { requireKnownPolicy } from './external-program.ts';
import type { Learning } from './memory.ts';
import { ModularStrategy } from './modular-strategy.ts';
import { defaultsOf } from './parameters.ts';
import { mapGroups, type Policies } from './policies.ts';
import { type Policy, PROBABILITY_TOLERANCE, scale } from './policy.ts';
import type { StrategyRegistry } from './registry.ts';
import { isServed, type ServedSpec } from './served-spec.ts';
import { StrategyBot } from './strategy-bot.ts';
import { learningsIn, type Strategy } from './strategy.ts';

/** How far from 1 a strategy's probabilities may sum, as thirds typed to a few digits do. */
const SUM_TOLERANCE = 1e-6;

export function buildBot(
  spec: BotSpec,
  registry: StrategyRegistry,
  onAsked?: () => void,
): StrategyBot {
  requireKnownPolicy(spec);
  const learnings = [...new Set(learningsOf(spec, registry))];
  return new StrategyBot(spec.name, buildGroup(spec, registry), onAsked, learnings);
}

/** A member without weight is never asked, so it need not learn. */
function learningsOf({ strategies }: GroupSpec, registry: StrategyRegistry): Learning[] {
  return strategies
    .filter(({ weight }) => weight > 0)
    .flatMap((spec) =>
      isModular(spec) ? learningsOf(spec, registry) : learningsIn(sharedLeaf(spec, registry)),
    );
}

function buildGroup({ voting, strategies }: GroupSpec, registry: StrategyRegistry): Strategy {
  const members = strategies.map((spec) => ({
    strategy: isModular(spec) ? buildGroup(spec, registry) : sharedLeaf(spec, registry),
    weight: spec.weight,
    foldIsNotApplicable: spec.foldIsNotApplicable,
  }));
  return new ModularStrategy(voting, members);
}

const builtLeaves = new WeakMap<LeafSpec, { registry: StrategyRegistry; strategy: Strategy }>();

/** The points of a sweep have most members in common. Strategies are pure, so one serves them all. */
function sharedLeaf(spec: LeafSpec, registry: StrategyRegistry): Strategy {
  let built = builtLeaves.get(spec);
  if (built?.registry !== registry) {
    const strategy = isServed(spec) ? buildServed(spec, registry) : buildLeaf(spec, registry);
    builtLeaves.set(spec, (built = { registry, strategy }));
  }
  return built.strategy;
}

function buildServed(spec: ServedSpec, { served }: StrategyRegistry): Strategy {
  if (served !== undefined) return served.strategyOf(spec);
  throw new InputError(`the strategy "${spec.id}" is served, and asking it has not been allowed`);
}

function buildLeaf({ id, type, params }: LeafSpec, registry: StrategyRegistry): Strategy {
  const definition = registry.get(type);
  const unknown = Object.keys(params).find((name) => !Object.hasOwn(definition.parameters, name));
  if (unknown !== undefined) {
    const cause = 'this bot was stored by a newer version, or with another plug-in';
    throw new InputError(`the strategy type "${type}" has no parameter "${unknown}": ${cause}`);
  }
  // A stored bot may be older than some of its strategy's parameters.
  const strategy = definition.create(
    { ...defaultsOf(definition.parameters), ...params },
    registry.dataOf,
  );
  // A plug-in's strategy may keep data of its own under this name.
  const policies = typeof strategy.policies === 'function' && strategy.policies.bind(strategy);
  return {
    learning: strategy.learning,
    delegatedLearnings: strategy.delegatedLearnings,
    isApplicable: (context) => strategy.isApplicable(context),
    policy: (context) => checked(strategy.policy(context), id),
    policies: policies
      ? (table, combos, ...rest) => allChecked(policies(table, combos, ...rest), combos, id)
      : undefined,
    assumedRange: (context) => strategy.assumedRange?.(context),
    beliefs: typeof strategy.beliefs === 'function' ? strategy.beliefs.bind(strategy) : undefined,
  };
}

function allChecked(policies: Policies, combos: Uint16Array, id: string): Policies {
  const { byGroup, groups } = policies;
  if (groups.length !== combos.length) {
    throw new Error(`strategy "${id}" gave ${groups.length} groups for ${combos.length} holdings`);
  }
  for (let at = 0; at < groups.length; at++) {
    if (byGroup[groups[at]] === undefined) {
      throw new Error(`strategy "${id}" gave no policy for its group ${groups[at]}`);
    }
  }
  return mapGroups(policies, (policy) => (policy.length === 0 ? policy : checked(policy, id)));
}

/** Voting reads missing probability as abstention, so a faulty policy must not reach it. */
function checked(policy: Policy, id: string): Policy {
  let hasImpossibleChoice = false;
  let total = 0;
  for (let at = 0; at < policy.length; at++) {
    const { action, probability, rule } = policy[at];
    if (!(probability >= 0)) {
      throw new Error(`strategy "${id}" gave rule "${rule}" the probability ${probability}`);
    }
    if (action.kind === 'raise' && !(action.to >= 0)) {
      throw new Error(`strategy "${id}" raised to ${action.to} in rule "${rule}"`);
    }
    hasImpossibleChoice ||= probability === 0;
    total += probability;
  }
  const error = Math.abs(total - 1);
  if (error > SUM_TOLERANCE) {
    throw new Error(`the probabilities of strategy "${id}" sum to ${total}, not 1`);
  }
  const possible = hasImpossibleChoice ? policy.filter((one) => one.probability > 0) : policy;
  return error > PROBABILITY_TOLERANCE ? scale(possible, 1 / total) : possible;
}
