import type { Executor } from '../../host/workers/executor.ts';
import type { TaskName, TaskReply, TaskRequest } from '../../host/tasks/tasks.ts';
import type { WorkerPool } from '../../host/workers/worker-pool.ts';

/** Ending a task costs its worker's start-up and cache, so one that is nearly done may finish. */
const GRACE_MS = 1000;

type Lane = Pick<WorkerPool, 'plugins' | 'run' | 'close'>;

/** Workers for what the user is waiting to see, so that it never queues behind a run. */
export class Queries {
  readonly #runPool: Pick<Executor, 'plugins'>;
  readonly #quick: Lane;
  readonly #slow: Lane;
  readonly #listing: Lane;
  #latest: AbortController | undefined;
  #isClosed = false;

  constructor(runPool: Pick<Executor, 'plugins'>, openLane: () => Lane) {
    this.#runPool = runPool;
    [this.#quick, this.#slow, this.#listing] = [openLane(), openLane(), openLane()];
  }

  quick<Name extends TaskName>(name: Name, request: TaskRequest<Name>): Promise<TaskReply<Name>> {
    this.#quick.plugins = this.#runPool.plugins;
    return this.#quick.run(name, request);
  }

  /** In the worker that keeps the list of hands. */
  listing<Name extends TaskName>(name: Name, request: TaskRequest<Name>): Promise<TaskReply<Name>> {
    this.#listing.plugins = this.#runPool.plugins;
    return this.#listing.run(name, request);
  }

  /** Null if it is cancelled, or holds up a later slow task. */
  async slow<Name extends TaskName>(
    name: Name,
    request: TaskRequest<Name>,
  ): Promise<TaskReply<Name> | null> {
    this.cancelSlow();
    const { signal } = (this.#latest = new AbortController());
    this.#slow.plugins = this.#runPool.plugins;
    try {
      return await this.#slow.run(name, request, signal);
    } catch (error) {
      if (signal.aborted || this.#isClosed) return null;
      throw error;
    }
  }

  cancelSlow(): void {
    const outdated = this.#latest;
    if (outdated) setTimeout(() => outdated.abort(), GRACE_MS);
  }

  close(): void {
    this.#isClosed = true;
    this.#quick.close();
    this.#slow.close();
    this.#listing.close();
  }
}
