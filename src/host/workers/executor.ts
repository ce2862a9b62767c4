import type { Plugin } from '../plugins/plugin-identity.ts';
import type { TaskName, TaskReply, TaskRequest } from '../tasks/tasks.ts';

/** Somewhere to run tasks: threads, utility processes or other machines. */
export interface Executor {
  /** How many tasks it can work on at once. It may change, and is at least 1. */
  readonly size: number;
  /** Loaded by the workers before each task. */
  readonly plugins: readonly Plugin[];
  /** Whether its workers read a SharedArrayBuffer in place, as only threads can. */
  readonly sharesMemory?: boolean;
  /** Aborting rejects the promise at once and stops the work. */
  run<Name extends TaskName>(
    name: Name,
    request: TaskRequest<Name>,
    signal?: AbortSignal,
  ): Promise<TaskReply<Name>>;
  close(): void;
}
