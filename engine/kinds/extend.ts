import { trialsOf } from '../config/experiment.ts';
import { LIMITS } from '../config/limits.ts';
import { InputError } from '../problems/diagnostic.ts';
import { formatCount } from '../reports/numbers.ts';
import { type Experiment, kindOf, playthroughOf, type PlaythroughOf } from './kinds.ts';

/**
 * The experiment with `hands` as its length, or undefined if that is the length that it has. Throws
 * an InputError if it cannot have that length.
 */
export function extendedTo(
  hands: number,
  experiment: Experiment,
  played: PlaythroughOf,
): Experiment | undefined {
  const { whyFixedLength } = kindOf(experiment);
  if (whyFixedLength !== undefined) {
    if (hands === experiment.game.hands) return undefined;
    throw new InputError(whyFixedLength);
  }
  if (hands > LIMITS.hands) throw new InputError(`the most is ${formatCount(LIMITS.hands)}`);
  // A rule that has ended the run would end it again. It stays, for the intervals that go with it.
  const rule = 'stop' in experiment && played.results().stopped ? experiment.stop : undefined;
  const longer = {
    ...experiment,
    ...(rule && { stop: { ...rule, minHands: hands } }),
    game: {
      ...experiment.game,
      hands,
      ...(played.course.extent.hands > 0 && { isExtended: true as const }),
    },
  };
  const asked = playthroughOf(longer).course.extent.plannedHands;
  const { plannedHands } = played.course.extent;
  if (asked >= plannedHands) return asked === plannedHands ? undefined : longer;
  throw new InputError(
    `this run has ${plannedHands} ${trialsOf(experiment.game)}; it can grow but not shrink`,
  );
}
