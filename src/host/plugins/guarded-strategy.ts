import { visibleLine } from '../../../engine/problems/visible-text.ts';
import type { StrategyContext } from '../../../engine/strategy/context.ts';
import type { Choice, Comparison, Policy } from '../../../engine/strategy/policy.ts';
import type { Strategy } from '../../../engine/strategy/strategy.ts';
import { CALL, FOLD, raiseTo, type Action } from '../../../engine/table/action.ts';
import { guardedLearning } from './guarded-learning.ts';
import { PrivateContext } from './private-context.ts';
import { steadinessCheck } from './steadiness.ts';

/** Stands between the game and a plug-in's strategy, so that they share nothing that can be written to. */
export function guardedStrategy(
  given: Partial<Strategy> | undefined,
  type: string,
  learns = false,
): Strategy {
  if (typeof given?.isApplicable !== 'function' || typeof given.policy !== 'function') {
    throw new Error(`create of "${type}" must return an object with isApplicable and policy`);
  }
  const strategy = given as Strategy;
  // One that does not say that it learns may keep data of its own under this name.
  const learning = learns ? guardedLearning(strategy.learning ?? {}, type) : undefined;
  const copyOf = (live: StrategyContext): PrivateContext =>
    new PrivateContext(live, type, learning);
  const answer = (spot: StrategyContext): Policy => {
    const copy = copyOf(spot);
    return strategy.isApplicable(copy) ? copyOfPolicy(strategy.policy(copy), type) : [];
  };
  const checkSteadiness = steadinessCheck(type, answer, learning);
  // `policy` follows `isApplicable`, and one copy serves both.
  let asked: { live: StrategyContext; copy: PrivateContext } | undefined;
  return {
    learning,
    isApplicable(live) {
      checkSteadiness(live);
      asked = { live, copy: copyOf(live) };
      return Boolean(strategy.isApplicable(asked.copy));
    },
    policy(live) {
      const copy = asked?.live === live ? asked.copy : copyOf(live);
      asked = undefined;
      return copyOfPolicy(strategy.policy(copy), type);
    },
  };
}

/** Written out, not a schema, because it runs for every decision. */
export function copyOfPolicy(given: Policy, type: string): Policy {
  if (!Array.isArray(given) || !(given as Policy).every(isChoice)) {
    throw new Error(`policy of "${type}" must return a list of { action, probability, rule }`);
  }
  return (given as Policy).map(({ action, probability, rule, compared, figures }) => ({
    action: copyOfAction(action),
    probability,
    rule: visibleLine(rule),
    compared: Array.isArray(compared) ? compared.map((one: Comparison) => ({ ...one })) : undefined,
    figures: figures ? { ...figures } : undefined,
  }));
}

function isChoice(choice: Partial<Choice> | undefined): boolean {
  const kind = choice?.action?.kind;
  return (
    typeof choice?.rule === 'string' &&
    typeof choice.probability === 'number' &&
    (kind === 'fold' || kind === 'call' || kind === 'raise')
  );
}

function copyOfAction(action: Action): Action {
  if (action.kind === 'raise') return raiseTo(action.to);
  return action.kind === 'fold' ? FOLD : CALL;
}
