import { takes } from '../../strategy/external-program.ts';
import { servedByPrefix } from '../../strategy/served-spec.ts';
import type { Sweep } from '../experiment.ts';
import { LIMITS } from '../limits.ts';

/** Each point is asked at every decision, so all the processes that they need must run at once. */
export function whyTooManyPrograms({
  bot,
  parameters,
}: Pick<Sweep, 'bot' | 'parameters'>): string | undefined {
  for (const [prefix, { source }] of servedByPrefix(bot)) {
    const placed = parameters.filter(
      ({ path }) =>
        'command' in source && path.startsWith(prefix) && takes(source, path.slice(prefix.length)),
    );
    const count = placed.reduce((product, { values }) => product * values.length, 1);
    if (count <= LIMITS.sweptPrograms) continue;
    return (
      `this sweep would run ${count} processes of one program at once, and the limit is ` +
      `${LIMITS.sweptPrograms}; have it read the values from each message's "params", not its command`
    );
  }
  return undefined;
}
