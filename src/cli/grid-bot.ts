import { learnerAmong } from '../../engine/config/sessions.ts';
import { InputError } from '../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../engine/strategy/registry.ts';
import { loadBot } from '../host/load-config.ts';
import { memoryNoteOf } from '../host/tasks/grid-memory.ts';
import type { GridSpot } from '../host/tasks/grid-tasks.ts';
import { permitByFlags } from './consent.ts';
import { tell } from './output.ts';
import type { ConsentFlags } from './play-flags.ts';

export interface GridBotOptions extends ConsentFlags {
  readonly bot: string;
  readonly opponents?: string;
}

/** If the bot learns, this says which memory it is given: not every output has a place for notes. */
export function gridBotOf(
  options: GridBotOptions,
  registry: StrategyRegistry,
): Omit<GridSpot, 'request'> {
  const { bot: reference, opponents } = options;
  const bot = loadBot(reference, '.', registry);
  if (learnerAmong([bot], registry.describe()) === undefined) {
    if (opponents === undefined) return { bot, permit: permitByFlags([bot], options) };
    throw new InputError(`--opponents is for a bot that learns, and "${bot.name}" does not`);
  }
  const memory =
    opponents === undefined ? undefined : { opponent: loadBot(opponents, '.', registry) };
  const permit = permitByFlags(memory ? [bot, memory.opponent] : [bot], options);
  tell(memoryNoteOf(bot, memory));
  return { bot, memory, permit };
}
