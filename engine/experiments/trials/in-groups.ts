import { BotError } from '../../problems/bot-error.ts';
import { messageOf } from '../../problems/diagnostic.ts';
import { GatheredError, identityOf, type ServedPolicies } from '../../strategy/served-policies.ts';
import { asksServer, servedIn } from '../../strategy/served-spec.ts';
import type { Plan } from '../plan/plan.ts';
import type { Trial, TrialSource } from './trial.ts';

/** Counting those of a sweep's points, whose answers must all be kept until the group is played. */
const HANDS_IN_GROUP = 512;

export const groupSizeOf = ({ standIns }: Plan): number =>
  Math.ceil(HANDS_IN_GROUP / (1 + standIns.length));

/** Only hands that stand alone can be played with a guess, and a server takes one spot at a time. */
export function playsInGroups({ game, players, points }: Plan): boolean {
  const bots = [...players, ...points].map(({ bot }) => bot);
  return !game.tournament && bots.flatMap(servedIn).length > 0 && !bots.some(asksServer);
}

/** Plays hands side by side, so that one message to a served program has a spot from each. */
export function* inGroups(
  source: TrialSource,
  served: ServedPolicies,
  first: number,
  end: number,
): Generator<Trial> {
  const { players, points } = source.plan;
  const size = groupSizeOf(source.plan);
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
