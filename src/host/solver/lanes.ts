import { setImmediate } from 'node:timers/promises';
import type { TaskReply, TaskRequest } from '../tasks/tasks.ts';
import { SOLVER_TASKS } from './solver-tasks.ts';

type SolverTask = keyof typeof SOLVER_TASKS;

/** One worker, which keeps its branches until it is closed. */
export interface Lane {
  run<Name extends SolverTask>(name: Name, request: TaskRequest<Name>): Promise<TaskReply<Name>>;
  close(): void;
}

/** The calling thread as a worker. It lets all that is waiting go first, such as the other lanes' calls. */
export function laneHere(): Lane {
  const keys = new Set<string>();
  return {
    async run<Name extends SolverTask>(
      name: Name,
      request: TaskRequest<Name>,
    ): Promise<TaskReply<Name>> {
      await setImmediate();
      keys.add(request.key);
      return SOLVER_TASKS[name](request as never, { stillWorking() {} }) as TaskReply<Name>;
    },
    close: () => keys.forEach((key) => SOLVER_TASKS.dropBranches({ key })),
  };
}
