import { EXTERNAL_TASKS } from '../external/external-tasks.ts';
import { FIT_TASKS } from '../histories/fit-tasks.ts';
import { LIST_TASKS } from '../listing/list-tasks.ts';
import type { DescribedPlugins } from '../plugins/plugin-identity.ts';
import { SOLVER_TASKS } from '../solver/solver-tasks.ts';
import { TRAINING_TASKS } from '../training/training-tasks.ts';
import { DECISION_TASKS } from './decision-tasks.ts';
import { EQUITY_TASKS } from './equity-tasks.ts';
import { GRID_TASKS } from './grid-tasks.ts';
import { HAND_TASKS } from './hand-tasks.ts';
import { STAGE_TASKS } from './stage-tasks.ts';

/** Everything that a worker can be asked to do. Requests and replies are plain data. */
export const TASKS = {
  ...GRID_TASKS,
  ...DECISION_TASKS,
  ...EQUITY_TASKS,
  ...STAGE_TASKS,
  ...HAND_TASKS,
  ...LIST_TASKS,
  ...EXTERNAL_TASKS,
  ...SOLVER_TASKS,
  ...TRAINING_TASKS,
  ...FIT_TASKS,

  /** Runs the files, and gives what they declare. */
  async describePlugins(files: readonly string[]): Promise<DescribedPlugins> {
    const { loadPlugins } = await import('../plugins/plugins.ts');
    const { registry, plugins } = await loadPlugins(files);
    return { plugins, strategies: registry.describe() };
  },
  /** Answers once the worker has loaded its plug-ins. */
  ping: (token: string): string => token,
};

export type TaskName = keyof typeof TASKS;
export type TaskRequest<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskReply<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
