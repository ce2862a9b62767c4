import type { Learning } from '../../strategy/memory.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import { parameterGroup } from '../shared/declare.ts';

export const SPELL_PARAMETERS = {
  spell_hands: parameterGroup('Sessions').number(
    { kind: 'integer', unit: 'hands', min: 0, max: 10_000 },
    0,
    [0, 500],
    'It plays for so many hands of a session, leaves as many to the strategies after it, and so on; 0 to play always.',
  ),
};

/** Only to know how far the session has come. */
const COUNTING: Learning = {};

/** Lets a bot change its style in mid-session. */
export function inSpells(
  hands: number,
  strategy: Pick<Strategy, 'isApplicable' | 'policy'>,
): Strategy {
  if (hands === 0) return strategy;
  return {
    learning: COUNTING,
    isApplicable: (context) =>
      context.recall(COUNTING).hands % (2 * hands) < hands && strategy.isApplicable(context),
    policy: (context) => strategy.policy(context),
  };
}
