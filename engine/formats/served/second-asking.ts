import { type Policy, probabilityOf } from '../../strategy/policy.ts';
import type { Question } from '../../strategy/served-policies.ts';
import { ServedFault } from './served-fault.ts';

const SPOTS_REPEATED = 8;
const HOLDINGS_REPEATED = 8;
/** Above the noise of a network in half precision, and below that of any dice. */
const TOLERANCE = 0.01;

type Ask = (questions: readonly Question[]) => Policy[][];

/**
 * A program that samples its action, or keeps state, would spoil the luck correction unnoticed. So
 * the second message, the fourth, the eighth and so on repeat a little of the one before.
 */
export function withSecondAsking(ask: Ask): Ask {
  let messages = 0;
  let earlier: { questions: readonly Question[]; answers: Policy[][] } | undefined;
  return (questions) => {
    const isDue = (++messages & (messages - 1)) === 0;
    const repeated = (isDue && earlier ? earlier.questions.slice(0, SPOTS_REPEATED) : []).map(
      ({ line, combos }) => ({ line, combos: combos.slice(0, HOLDINGS_REPEATED) }),
    );
    const answers = ask([...questions, ...repeated]);
    answers.splice(questions.length).forEach((again, at) => {
      const place = again.findIndex((now, row) => differ(now, earlier?.answers[at][row] ?? now));
      if (place < 0) return;
      const { line, combos } = repeated[at];
      throw new ServedFault(
        'answered the same question in two ways; it must give probabilities, and not sample or keep state',
        [{ line, combos: [combos[place]] }],
      );
    });
    earlier = { questions, answers };
    return answers;
  };
}

const differ = (one: Policy, other: Policy): boolean =>
  [...one, ...other].some(
    ({ action }) => Math.abs(probabilityOf(one, action) - probabilityOf(other, action)) > TOLERANCE,
  );
