import { randomUUID } from 'node:crypto';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { servedIn, type ServedSpec } from '../../../engine/strategy/served-spec.ts';

/** The user's consent, as it travels with a task. A worker starts and contacts nothing else. */
export interface Permit {
  /** Tasks with one id share their programs and answers. Another id starts afresh. */
  readonly id: string;
  readonly sources: readonly string[];
}

export const sourceKeyOf = ({ source }: ServedSpec): string => JSON.stringify(source);

/** Only for bots that the user has allowed. Undefined if none of them is served. */
export function permitFor(bots: readonly BotSpec[], id: string = randomUUID()): Permit | undefined {
  const sources = [...new Set(bots.flatMap(servedIn).map(sourceKeyOf))];
  return sources.length > 0 ? { id, sources } : undefined;
}
