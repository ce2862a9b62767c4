import { BotError } from '../../problems/bot-error.ts';
import { messageOf } from '../../problems/diagnostic.ts';
import { GatheredError, identityOf, type ServedPolicies } from '../../strategy/served-policies.ts';
import { servedIn } from '../../strategy/served-spec.ts';
import type { Trial, TrialSource } from './trial.ts';

/** Counting those of a sweep's points, whose answers must all be kept until the group is played. */
const HANDS_IN_GROUP = 512;

/** Plays hands side by side, so that one message to a served program has a spot from each. */
export function* inGroups(
  source: TrialSource,
  served: ServedPolicies,
  first: number,
  end: number,
): Generator<Trial> {
  const { players, points, standIns } = source.plan;
  const size = Math.ceil(HANDS_IN_GROUP / (1 + standIns.length));
  for (let next = first; next < end; next += size) {
    const indices = Array.from({ length: Math.min(size, end - next) }, (_, at) => next + at);
    try {
      yield* served.together(indices, (index) => source.play(index));
    } catch (error) {
      if (!(error instanceof GatheredError)) throw error;
      const { spec, cause } = error;
      const owner = [...players, ...points].find(({ bot }) =>
        servedIn(bot).map(identityOf).includes(identityOf(spec)),
      );
      throw new BotError(`bot "${owner?.name}" failed: ${messageOf(cause)}`, { cause });
    }
  }
}
