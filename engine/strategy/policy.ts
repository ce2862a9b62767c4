import { type Action, aggressionOf } from '../table/action.ts';

/** One test that a rule made, kept so that a decision can be explained and its margin shown. */
export interface Comparison {
  readonly quantity: string;
  readonly value: number;
  readonly relation: '>' | '>=' | '<' | '<=';
  readonly threshold: number;
}

export function holds({ value, relation, threshold }: Comparison): boolean {
  switch (relation) {
    case '>':
      return value > threshold;
    case '>=':
      return value >= threshold;
    case '<':
      return value < threshold;
    case '<=':
      return value <= threshold;
  }
}

/** An action, how often it is taken, and why. */
export interface Choice {
  readonly action: Action;
  readonly probability: number;
  /** The rule that chose the action, in snake_case. */
  readonly rule: string;
  /** The tests behind the rule, the deciding one first. */
  readonly compared?: readonly Comparison[];
  /** Other numbers that informed the decision, such as `hs` and `ppot`. */
  readonly figures?: Readonly<Record<string, number>>;
  /** Set by the bot when it had to change the action's size or kind to make it legal. */
  readonly clamped?: boolean;
}

/** A distribution over actions. Several rules may lead to the same action. */
export type Policy = readonly Choice[];

/** The policy of a strategy that leaves the decision to others. */
export const ABSTENTION: Policy = [];

/** Differences in probability up to this are rounding error. */
export const PROBABILITY_TOLERANCE = 1e-12;

/** The policy that always takes one action. */
export function always(action: Action, rule: string, compared?: readonly Comparison[]): Policy {
  return [{ action, probability: 1, rule, compared }];
}

/** Follows `first` with the given chance, and `otherwise` the rest of the time. */
export function mix(chance: number, first: Policy, otherwise: Policy): Policy {
  if (chance >= 1) return first;
  if (chance <= 0) return otherwise;
  return [...scale(first, chance), ...scale(otherwise, 1 - chance)];
}

export function scale(policy: Policy, factor: number): Policy {
  if (factor === 1) return policy;
  const scaled: Choice[] = [];
  for (const choice of policy) scaled.push({ ...choice, probability: choice.probability * factor });
  return scaled;
}

export function totalProbability(policy: Policy): number {
  let total = 0;
  for (let at = 0; at < policy.length; at++) total += policy[at].probability;
  return total;
}

export function probabilityOf(policy: Policy, action: Action): number {
  const wanted = aggressionOf(action);
  let total = 0;
  for (const choice of policy) {
    if (aggressionOf(choice.action) === wanted) total += choice.probability;
  }
  return total;
}

/** Whether two policies take each action equally often, whatever their reasons. */
export function sameDistribution(one: Policy, other: Policy): boolean {
  const agreeOn = ({ action }: Choice): boolean =>
    Math.abs(probabilityOf(one, action) - probabilityOf(other, action)) <= PROBABILITY_TOLERANCE;
  return one.every(agreeOn) && other.every(agreeOn);
}

/** The choice that a uniform `fraction` in [0, 1) selects. */
export function sample(policy: Policy, fraction: number): Choice {
  let cumulative = 0;
  for (let at = 0; at < policy.length - 1; at++) {
    cumulative += policy[at].probability;
    if (fraction < cumulative) return policy[at];
  }
  return policy[policy.length - 1];
}

/** The same rules, actions and probabilities in the same order, whatever the figures behind them. */
export function isSamePlay(one: Policy, other: Policy): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) {
    const { rule, probability, action } = one[at];
    if (rule !== other[at].rule || probability !== other[at].probability) return false;
    if (aggressionOf(action) !== aggressionOf(other[at].action)) return false;
  }
  return true;
}
