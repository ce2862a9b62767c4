import { setMaxListeners } from 'node:events';
import { type Job, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { failedTrialOf } from '../../../engine/problems/bot-error.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { requireUnchanged } from '../plugins/plugins.ts';
import type { Executor } from '../workers/executor.ts';
import { isServerRefusal } from './connection.ts';
import { downloadData } from './data-parcels.ts';
import { DataShelf } from './data-shelf.ts';
import type { Identity } from './identity.ts';
import { queueOptions, repliesKeyOf } from './job-queue.ts';
import { jobReader, type ReadJob } from './job.ts';
import type { Reply } from './reply.ts';
import { printable } from './shapes.ts';

/** A killed worker's batch is free again once its lock has expired and a check has seen that. */
const LOCK_MS = 5000;
const LOCK_CHECK_MS = 1000;
/** A batch that this many workers vanished with is the cause, not the victim. */
const MOST_LOSSES = 3;
const REPLY_LIFE_SECONDS = 60;

/** What a worker brings to every submitter's jobs. */
export interface Workbench {
  readonly identity: Identity;
  readonly pool: Executor;
  readonly registry: StrategyRegistry;
  readonly log: (line: string) => void;
  /** Throws if the pool may be running another engine than `identity` says. */
  readonly requireSameProgram?: () => void;
  /** Called when this worker can play no batch any more, through no fault of the job. */
  readonly giveUp: (error: unknown) => void;
}

type Outcome = Pick<Reply, 'result' | 'failure' | 'trial'>;

/** Plays the jobs of one submitter on the local pool. */
export class JobTaker {
  batchesPlayed = 0;
  readonly #redis: Redis;
  readonly #submitter: string;
  readonly #bench: Workbench;
  readonly #readJob: (data: unknown) => ReadJob;
  readonly #shelf: DataShelf;
  readonly #worker: Worker;
  readonly #stopper = new AbortController();
  #lastFailure: string | undefined;

  constructor(redis: Redis, submitter: string, bench: Workbench) {
    this.#redis = redis;
    this.#submitter = submitter;
    this.#bench = bench;
    this.#readJob = jobReader(bench.identity, bench.registry);
    this.#shelf = new DataShelf((reference) => downloadData(redis, submitter, reference));
    setMaxListeners(0, this.#stopper.signal);
    this.#worker = new Worker(submitter, (job) => this.#take(job), {
      ...queueOptions(redis),
      concurrency: bench.pool.size,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_CHECK_MS,
      runRetryDelay: LOCK_CHECK_MS,
      // BullMQ would drop such a job without a word to the submitter, so `#outcomeOf` counts.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
    });
    // A lost lock means only that a batch is played twice, and the beat notices a lost server.
    this.#worker.on('error', () => undefined);
  }

  /** Rejects if its own connection, on which it waits for jobs, could not be made. */
  ready(): Promise<void> {
    return this.#worker.waitUntilReady();
  }

  /** Hands back the batches under way. */
  async stop(): Promise<void> {
    // First, or it would take again what it hands back.
    const closed = this.#worker.close(this.#redis.status !== 'ready');
    this.#stopper.abort();
    this.#shelf.clear();
    await closed;
  }

  async #take(job: Job): Promise<void> {
    const outcome = await this.#outcomeOf(job);
    if (outcome === undefined) {
      await job.moveToWait(job.token);
      throw new WaitingError();
    }
    try {
      await this.#reply(job, outcome);
    } catch (error) {
      if (!isServerRefusal(error)) throw error;
      await this.#reply(job, { failure: `the server refused a result: ${messageOf(error)}` });
    }
  }

  /** Undefined if the job is for another worker to play. */
  async #outcomeOf({ data, stalledCounter }: Job): Promise<Outcome | undefined> {
    if (stalledCounter >= MOST_LOSSES) {
      return { failure: `${MOST_LOSSES} workers in a row were lost while they played one batch` };
    }
    let job: ReadJob;
    try {
      job = this.#readJob(data);
    } catch (error) {
      return { failure: `a job was refused: ${messageOf(error)}` };
    }
    const { signal } = this.#stopper;
    try {
      await this.#shelf.stock(job.data);
      const result = await this.#bench.pool.run('playBatch', job.request, signal);
      this.#bench.requireSameProgram?.();
      this.batchesPlayed++;
      return { result };
    } catch (error) {
      if (signal.aborted || this.#hasGivenUp()) return undefined;
      return { failure: messageOf(error), trial: failedTrialOf(error) };
    }
  }

  /** Threads load their code as they start, so a change to it on disk fails every batch. */
  #hasGivenUp(): boolean {
    try {
      this.#bench.requireSameProgram?.();
      requireUnchanged(this.#bench.pool.plugins);
      return false;
    } catch (error) {
      this.#bench.giveUp(error);
      return true;
    }
  }

  async #reply({ id = '' }: Job, outcome: Outcome): Promise<void> {
    const { identity, log } = this.#bench;
    const { failure } = outcome;
    if (failure !== undefined && failure !== this.#lastFailure) log(printable(failure));
    this.#lastFailure = failure;
    const reply: Reply = { job: id, worker: identity.name, ...outcome };
    const key = repliesKeyOf(this.#submitter);
    await Promise.all([
      this.#redis.rpush(key, JSON.stringify(reply)),
      this.#redis.expire(key, REPLY_LIFE_SECONDS),
    ]);
  }
}
