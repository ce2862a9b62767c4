import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Stage } from '../../../engine/experiments/course/stage.ts';
import type { StageSpec } from '../../../engine/kinds/kinds.ts';
import { emptyStageOf } from '../../../engine/kinds/stage-players.ts';
import { packedData } from '../data-files/read-data.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import type { BatchRequest } from '../tasks/task.ts';
import type { TaskName, TaskReply, TaskRequest } from '../tasks/tasks.ts';
import type { Executor } from '../workers/executor.ts';
import type { QueueAddress } from './address.ts';
import { nextBeat } from './attendance.ts';
import { isServerRefusal, queueError } from './connection.ts';
import { type Identity, ownIdentity } from './identity.ts';
import { type BatchJob, dataOfStage } from './job.ts';
import { type QueueState, stateAfterLoss, stateAmong } from './queue-state.ts';
import { type BatchResult, readReply, resultOf } from './reply.ts';
import { Submission } from './submission.ts';

export interface QueueExecutorOptions {
  /** Those that the run needs. Workers must have loaded the same; the submitter need not. */
  readonly plugins: readonly Plugin[];
  /** Called at the start, and at each change. */
  readonly onState: (state: QueueState) => void;
}

interface Pending {
  readonly job: BatchJob;
  readonly resolve: (result: BatchResult) => void;
  readonly reject: (error: unknown) => void;
}

const BEATS_PER_REMINDER = 4;

/** Has batches played by the workers of a queue. It waits for workers, and for a server it has lost. */
export class QueueExecutor implements Executor {
  readonly plugins: readonly Plugin[];
  readonly #address: QueueAddress;
  readonly #identity: Identity;
  readonly #onState: (state: QueueState) => void;
  /** By job id, the oldest first. This is the truth: whatever the server loses is sent again. */
  readonly #pending = new Map<string, Pending>();
  readonly #stages = new WeakMap<StageSpec, Stage>();
  /** The data files of every stage so far, by pinned reference. */
  readonly #data = new Map<string, Buffer>();
  readonly #closer = new AbortController();
  #submission: Submission | undefined;
  #state: QueueState | undefined;
  #jobs = 0;

  private constructor(address: QueueAddress, { plugins, onState }: QueueExecutorOptions) {
    this.plugins = plugins;
    this.#address = address;
    this.#identity = ownIdentity(plugins);
    this.#onState = onState;
  }

  /** Resolves once it knows the workers. Here, a server that cannot be reached is an error. */
  static async open(address: QueueAddress, options: QueueExecutorOptions): Promise<QueueExecutor> {
    const executor = new QueueExecutor(address, options);
    let first: Submission | undefined;
    try {
      first = await Submission.open(address, executor.#identity);
      await executor.#beat(first);
    } catch (error) {
      await first?.close();
      throw queueError(address, error);
    }
    void executor.#keepSubmitting(first);
    return executor;
  }

  /** Follows the workers that are present. */
  get size(): number {
    return Math.max(1, this.#state?.threads ?? 0);
  }

  async run<Name extends TaskName>(
    name: Name,
    request: TaskRequest<Name>,
    signal?: AbortSignal,
  ): Promise<TaskReply<Name>> {
    if (name !== 'playBatch') throw new Error(`a queue plays only batches, not "${name}"`);
    signal?.throwIfAborted();
    this.#closer.signal.throwIfAborted();
    const id = `batch-${++this.#jobs}`;
    const job = { ...(request as BatchRequest), submitter: this.#identity };
    this.#stageOf(job.experiment);
    const withdraw = (): void => {
      this.#pending.get(id)?.reject(signal?.reason);
      this.#submission?.remove(id).catch(() => undefined);
    };
    signal?.addEventListener('abort', withdraw);
    try {
      return (await new Promise<BatchResult>((resolve, reject) => {
        this.#pending.set(id, { job, resolve, reject });
        this.#send(id, job);
      })) as TaskReply<Name>;
    } finally {
      this.#pending.delete(id);
      signal?.removeEventListener('abort', withdraw);
    }
  }

  /** Rejects all tasks, and takes its jobs off the server. It cannot be used again. */
  close(): void {
    this.#fail(new Error('the queue was closed'));
  }

  #fail(error: unknown): void {
    this.#closer.abort(error);
    for (const { reject } of this.#pending.values()) reject(error);
  }

  /** Its data is read when it is first met, so that a file that cannot be read fails its task. */
  #stageOf(experiment: StageSpec): Stage {
    const known = this.#stages.get(experiment);
    if (known !== undefined) return known;
    const stage = emptyStageOf(experiment);
    for (const reference of dataOfStage(stage)) {
      if (!this.#data.has(reference)) this.#data.set(reference, packedData(reference));
    }
    this.#stages.set(experiment, stage);
    return stage;
  }

  #send(id: string, job: BatchJob): void {
    // A broken connection is noticed by the beat, and a job that is missing by `#watch`.
    this.#submission
      ?.add(id, job, this.#data)
      .catch((error: unknown) => this.#failIfRefused(error));
  }

  #failIfRefused(error: unknown): void {
    if (isServerRefusal(error)) this.#fail(new Error(queueError(this.#address, error).message));
  }

  async #keepSubmitting(first: Submission): Promise<void> {
    const { signal } = this.#closer;
    const closed = once(signal, 'abort');
    for (let submission: Submission | undefined = first; ; submission = undefined) {
      try {
        submission ??= await Submission.open(this.#address, this.#identity);
        this.#submission = submission;
        for (const [id, { job }] of this.#pending) this.#send(id, job);
        await Promise.race([this.#collect(submission), this.#watch(submission), closed]);
      } catch (error) {
        this.#failIfRefused(error);
        this.#report(stateAfterLoss(queueError(this.#address, error).message));
      }
      this.#submission = undefined;
      await submission?.close();
      await nextBeat(signal);
      if (signal.aborted) return;
    }
  }

  async #collect(submission: Submission): Promise<void> {
    while (this.#submission === submission) {
      const text = await submission.nextReply();
      try {
        if (text !== undefined) this.#receive(text);
      } catch (error) {
        this.#fail(error);
      }
    }
  }

  #receive(text: string): void {
    const reply = readReply(text);
    const pending = this.#pending.get(reply.job);
    // It was withdrawn, or played twice.
    if (pending === undefined) return;
    const { experiment, range } = pending.job;
    try {
      pending.resolve(resultOf(reply, range, this.#stageOf(experiment)));
    } catch (error) {
      // Raised in its turn, so that the batches before it are kept.
      pending.reject(error);
    }
  }

  async #watch(submission: Submission): Promise<void> {
    let oldest: string | undefined;
    for (let beats = 1; this.#submission === submission; beats++) {
      await this.#beat(submission);
      if (beats % BEATS_PER_REMINDER === 0) {
        // A job that the server has lost soon is the oldest. Sending one that it has does nothing.
        const [[id, pending] = []] = this.#pending;
        if (id !== undefined && id === oldest && pending) this.#send(id, pending.job);
        oldest = id;
      }
      await nextBeat(this.#closer.signal);
    }
  }

  async #beat(submission: Submission): Promise<void> {
    this.#report(stateAmong(await submission.beat(), this.#identity, this.#address.shown));
  }

  #report(state: QueueState): void {
    if (this.#closer.signal.aborted || isDeepStrictEqual(state, this.#state)) return;
    this.#state = state;
    this.#onState(state);
  }
}
