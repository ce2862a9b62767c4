import { learnerAmong } from '../../engine/config/sessions.ts';
import { InputError } from '../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../engine/strategy/registry.ts';
import { loadBot } from '../host/load-config.ts';
import { memoryNoteOf } from '../host/tasks/grid-memory.ts';
import type { GridSpot } from '../host/tasks/grid-tasks.ts';
import { tell } from './output.ts';

export interface GridBotOptions {
  readonly bot: string;
  readonly opponents?: string;
}

/** If the bot learns, this says which memory it is given: not every output has a place for notes. */
export function gridBotOf(
  { bot: reference, opponents }: GridBotOptions,
  registry: StrategyRegistry,
): Omit<GridSpot, 'request'> {
  const bot = loadBot(reference, '.', registry);
  if (learnerAmong([bot], registry.describe()) === undefined) {
    if (opponents === undefined) return { bot };
    throw new InputError(`--opponents is for a bot that learns, and "${bot.name}" does not`);
  }
  const memory =
    opponents === undefined ? undefined : { opponent: loadBot(opponents, '.', registry) };
  tell(memoryNoteOf(bot, memory));
  return { bot, memory };
}
