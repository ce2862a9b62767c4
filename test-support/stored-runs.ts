import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Run } from '../src/host/runs/run.ts';
import { TASKS } from '../src/host/tasks/tasks.ts';
import { scratchFolder } from './cli.ts';
import { gameOf, toySweep } from './experiments.ts';
import { toyRegistry } from './strategies.ts';

const context = { registry: toyRegistry(), stillWorking() {} };
export const sweep = toySweep('call_above', [0.1, 0.6], {
  confirm: true,
  game: gameOf(3, { hands: 480 }),
});

/** Plays in this thread, and counts the deals that it was asked for. */
export function inProcess() {
  const executor = {
    size: 1,
    plugins: [],
    deals: 0,
    close() {},
    async run(name, request, signal) {
      await setImmediate();
      signal?.throwIfAborted();
      executor.deals += request.range.deals;
      return TASKS[name](request, context);
    },
  };
  return executor;
}

export async function played(experiment = sweep) {
  const run = Run.create(scratchFolder(), experiment);
  await run.play(inProcess());
  return run;
}

export function edit(run: Run, name: string, change: (text: string) => string) {
  const file = join(run.folder, name);
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}
