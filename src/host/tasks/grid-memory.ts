import type { MatchSpec } from '../../../engine/config/experiment.ts';
import { pastOfHand } from '../../../engine/experiments/trials/past-of-hand.ts';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { MEMORY_NOTES } from '../../../engine/grid/memory-words.ts';
import { type Past, pastAmong } from '../../../engine/grid/past.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { buildBot } from '../../../engine/strategy/build-bot.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import type { TaskContext } from './task.ts';

/** What a bot that learns has seen: a table of one opponent, or a run's session up to a hand. */
export type GridMemory =
  | { readonly opponent: BotSpec }
  | ({ readonly experiment: MatchSpec; readonly subject?: string } & HandAddress);

/** Playing a past takes far longer than learning from it, so each worker keeps its latest. */
const latest = new WeakMap<TaskContext['registry'], { key: string; past: Past }>();

export function pastFor(memory: GridMemory, setup: HandSetup, context: TaskContext): Past {
  const { registry, stillWorking } = context;
  const key = JSON.stringify([memory, 'opponent' in memory && setup]);
  const known = latest.get(registry);
  if (known?.key === key) return known.past;
  const past =
    'opponent' in memory
      ? pastAmong(buildBot(memory.opponent, registry, stillWorking), setup)
      : pastOfHand(memory.experiment, memory, registry, stillWorking);
  latest.set(registry, { key, past });
  return past;
}

export function memoryNoteOf({ name }: BotSpec, memory: GridMemory | undefined): string {
  if (memory === undefined) return MEMORY_NOTES.empty(name);
  return 'opponent' in memory
    ? MEMORY_NOTES.profile(name, memory.opponent.name)
    : MEMORY_NOTES.hand(name);
}
