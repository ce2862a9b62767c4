// A strategy must be a pure function, or its hands cannot be played again and its luck correction is
// wrong. No compiler holds a plug-in to that, so now and then it is asked an earlier question again.
import { HoldingMemo, StrategyContext } from '../../../engine/strategy/context.ts';
import type { BotMemory, Learning } from '../../../engine/strategy/memory.ts';
import type { Policy } from '../../../engine/strategy/policy.ts';
import { copyOfTable } from './table-copies.ts';

/** A fault that shows often is caught at once, and a rare one at a small cost in a long run. */
const FIRST_DECISIONS = 200;
/** Uneven, so that a counter does not come round to the same answer every time. */
const GAPS = [29, 32, 36];

const caught = new Set<string>();

/** The types that have been caught since the last call. */
export function takeUnsteadyTypes(): string[] {
  const types = [...caught];
  caught.clear();
  return types;
}

/** What a strategy does in a spot; nothing where it does not apply. */
type Answer = (context: StrategyContext) => Policy;

/** Returns the function to call with each of a strategy's decisions. */
export function steadinessCheck(
  type: string,
  answer: Answer,
  learning?: Learning,
): (live: StrategyContext) => void {
  let earlier: { spot: StrategyContext; policy: Policy } | undefined;
  let [decisions, nextCheck, checks] = [0, 0, 0];
  return (live) => {
    if (decisions++ < nextCheck) return;
    nextCheck = decisions < FIRST_DECISIONS ? 0 : decisions + GAPS[checks++ % GAPS.length];
    if (earlier && !isSame(earlier.policy, answer(earlier.spot))) caught.add(type);
    // Memory never changes, so the question can be put again with what was known then.
    const memory: BotMemory | undefined = learning && ((one) => live.recall(one));
    const spot = new StrategyContext(copyOfTable(live.table), new HoldingMemo(live.hole), memory);
    earlier = { spot, policy: answer(spot) };
  };
}

function isSame(one: Policy, other: Policy): boolean {
  const essenceOf = (policy: Policy): string =>
    JSON.stringify(policy.map(({ action, probability }) => [action, probability]));
  return essenceOf(one) === essenceOf(other);
}
