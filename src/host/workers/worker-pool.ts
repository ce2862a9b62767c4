import { availableParallelism } from 'node:os';
import { ENGINE_SIGNATURE } from '../../../engine/experiments/engine-signature.ts';
import { failureOf } from '../../../engine/problems/bot-error.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { placesAfter } from '../data-files/data-places.ts';
import { codeKeyOf, type Plugin } from '../plugins/plugin-identity.ts';
import type { TaskName, TaskReply, TaskRequest } from '../tasks/tasks.ts';
import type { Executor } from './executor.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

export interface WorkerHandle {
  send(message: ToWorker): void;
  kill(): void;
}

export interface WorkerEvents {
  readonly onMessage: (message: FromWorker) => void;
  /** The worker is gone, for the reason given. */
  readonly onExit: (reason: string) => void;
}

/** Starts a thread or process that runs `serveTasks`. */
export type SpawnWorker = (events: WorkerEvents) => WorkerHandle;

export interface PoolOptions {
  readonly size?: number;
  readonly plugins?: readonly Plugin[];
  readonly sharesMemory?: boolean;
  /** How long a busy worker may stay silent before it is replaced. */
  readonly silenceLimitMs?: number;
}

/** A short batch to warm a worker up with. Rounds count from 0. */
export type Exercise = (round: number) => TaskRequest<'playBatch'>;

interface Job {
  readonly message: ToWorker;
  readonly resolve: (reply: unknown) => void;
  readonly reject: (error: unknown) => void;
  attempts: number;
  readonly isExercise?: true;
}

interface Slot {
  readonly worker: WorkerHandle;
  /** Of the plug-ins that it was started for. */
  readonly codeKey: string;
  /** How many places of data files it has been told. */
  placesTold: number;
  /** How many rounds of exercise it has had. */
  rounds: number;
  job?: Job;
  watchdog?: NodeJS.Timeout;
}

/** A task that takes down this many workers in a row is the cause, not the victim. */
const MOST_ATTEMPTS = 3;

/** After these, V8 has compiled most of what a run uses. */
const WARM_UP_ROUNDS = 150;
/** Longer than the pause between two stages of a run. */
const REST_BEFORE_EXERCISE_MS = 300;

/** Workers start when first needed. One that dies or hangs is replaced and its task is run again. */
export class WorkerPool implements Executor {
  readonly size: number;
  readonly sharesMemory: boolean;
  /** A change applies to the tasks that are submitted afterwards. */
  plugins: readonly Plugin[];
  readonly #spawn: SpawnWorker;
  readonly #silenceLimitMs: number;
  readonly #slots = new Set<Slot>();
  #queue: Job[] = [];
  #exercise: Exercise | undefined;
  #rest: NodeJS.Timeout | undefined;

  constructor(spawn: SpawnWorker, options: PoolOptions = {}) {
    this.#spawn = spawn;
    this.size = options.size ?? availableParallelism();
    this.sharesMemory = options.sharesMemory ?? false;
    this.plugins = options.plugins ?? [];
    this.#silenceLimitMs = options.silenceLimitMs ?? 120_000;
  }

  async run<Name extends TaskName>(
    name: Name,
    request: TaskRequest<Name>,
    signal?: AbortSignal,
  ): Promise<TaskReply<Name>> {
    signal?.throwIfAborted();
    const finished = new AbortController();
    const reply = new Promise((resolve, reject) => {
      const message = this.#messageFor(name, request);
      const job: Job = { message, resolve, reject, attempts: 0 };
      const onAbort = (): void => this.#withdraw(job, signal?.reason);
      signal?.addEventListener('abort', onAbort, { signal: finished.signal });
      this.#queue.push(job);
      this.#dispatch();
    });
    return (await reply.finally(() => finished.abort())) as TaskReply<Name>;
  }

  /** From now on, new workers are started and exercised whenever the pool has nothing else to do. */
  keepWarm(exercise: Exercise): void {
    this.#exercise = exercise;
    this.#dispatch();
  }

  /** Ends all workers and rejects all tasks. A later task starts new workers. */
  close(): void {
    this.#exercise = undefined;
    const jobs = [...this.#queue.splice(0), ...Array.from(this.#slots, (one) => this.#retire(one))];
    for (const job of jobs) job?.reject(new Error('the worker pool was closed'));
  }

  #dispatch(): void {
    clearTimeout(this.#rest);
    while (this.#queue.length > 0) {
      const idle = [...this.#slots].find(({ job }) => job === undefined);
      const slot = this.#slotFor(codeKeyOf(this.#queue[0].message.plugins), idle);
      if (slot === undefined) return;
      this.#start(slot, this.#queue.splice(0, 1)[0]);
    }
    if (this.#exercise)
      this.#rest = setTimeout(() => this.#warmUp(), REST_BEFORE_EXERCISE_MS).unref();
  }

  #start(slot: Slot, job: Job): void {
    slot.job = job;
    const seconds = this.#silenceLimitMs / 1000;
    const onSilence = (): void => this.#replace(slot, `it did not answer for ${seconds} s`);
    slot.watchdog = setTimeout(onSilence, this.#silenceLimitMs);
    const dataPlaces = placesAfter(slot.placesTold);
    slot.placesTold += dataPlaces.length;
    slot.worker.send({ ...job.message, dataPlaces });
  }

  #warmUp(): void {
    try {
      this.#exerciseIdleWorkers();
    } catch {
      // A run would meet the same fault, and can tell the user of it.
      this.#exercise = undefined;
    }
  }

  #exerciseIdleWorkers(): void {
    const exercise = this.#exercise;
    const slots = [...this.#slots];
    if (!exercise || this.#queue.length > 0 || slots.some(({ job }) => job && !job.isExercise))
      return;
    const unstarted = Array<undefined>(this.size - slots.length).fill(undefined);
    for (const idle of [...slots.filter(({ job }) => job === undefined), ...unstarted]) {
      const slot = this.#slotFor(codeKeyOf(this.plugins), idle);
      if (slot === undefined || slot.rounds >= WARM_UP_ROUNDS) continue;
      this.#start(slot, {
        message: this.#messageFor('playBatch', exercise(slot.rounds++)),
        resolve: () => queueMicrotask(() => this.#warmUp()),
        reject: () => (this.#exercise = undefined),
        attempts: MOST_ATTEMPTS,
        isExercise: true,
      });
    }
  }

  #messageFor(name: TaskName, request: unknown): ToWorker {
    return { name, request, plugins: this.plugins, engine: ENGINE_SIGNATURE };
  }

  /** A worker cannot forget a module that it has imported, so other plug-ins take a new one. */
  #slotFor(codeKey: string, idle: Slot | undefined): Slot | undefined {
    if (idle?.codeKey === codeKey) return idle;
    if (idle) this.#retire(idle);
    if (this.#slots.size >= this.size) return undefined;
    const slot: Slot = {
      codeKey,
      placesTold: 0,
      rounds: 0,
      worker: this.#spawn({
        onMessage: (message) => this.#receive(slot, message),
        onExit: (reason) => this.#replace(slot, reason),
      }),
    };
    this.#slots.add(slot);
    return slot;
  }

  #receive(slot: Slot, message: FromWorker): void {
    if (message.kind === 'working') {
      slot.watchdog?.refresh();
      return;
    }
    const job = release(slot);
    if (message.kind === 'done') job?.resolve(message.reply);
    else if (message.kind === 'refused') job?.reject(new InputError(message.diagnostics));
    else
      job?.reject(
        Object.assign(failureOf(message.message, message.trial), { stack: message.stack }),
      );
    this.#dispatch();
  }

  #replace(slot: Slot, reason: string): void {
    // One that dies with nothing to do would be started and warmed again without end.
    if (this.#slots.has(slot) && slot.job === undefined) this.#exercise = undefined;
    const job = this.#retire(slot);
    if (job !== undefined && ++job.attempts < MOST_ATTEMPTS) this.#queue.unshift(job);
    else job?.reject(new Error(`a worker failed ${MOST_ATTEMPTS} times on one task: ${reason}`));
    this.#dispatch();
  }

  /** A busy worker reads no messages, so the only way to stop its task is to end it. */
  #withdraw(job: Job, reason: unknown): void {
    this.#queue = this.#queue.filter((waiting) => waiting !== job);
    for (const slot of this.#slots) if (slot.job === job) this.#retire(slot);
    job.reject(reason);
    // Later, so that the other tasks of the same signal are withdrawn and not started.
    queueMicrotask(() => this.#dispatch());
  }

  #retire(slot: Slot): Job | undefined {
    const job = release(slot);
    if (this.#slots.delete(slot)) slot.worker.kill();
    return job;
  }
}

function release(slot: Slot): Job | undefined {
  const { job } = slot;
  clearTimeout(slot.watchdog);
  slot.job = slot.watchdog = undefined;
  return job;
}
