import { randomUUID } from 'node:crypto';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { QueueAddress } from './address.ts';
import { connect, disconnectAfter } from './connection.ts';
import { uploadData } from './data-parcels.ts';
import type { Identity } from './identity.ts';
import { clearAway, openQueue, repliesKeyOf } from './job-queue.ts';
import type { BatchJob } from './job.ts';
import { Attendance } from './attendance.ts';

const REPLY_WAIT_SECONDS = 5;

/** A submitter's stay on the server, under one id. After any break it starts another. */
export class Submission {
  readonly #id = randomUUID();
  readonly #redis: Redis;
  /** Waiting for a reply takes up a whole connection. */
  readonly #listener: Redis;
  readonly #queue: Queue;
  readonly #submitters: Attendance;
  readonly #workers: Attendance;
  /** By pinned reference. */
  readonly #uploads = new Map<string, Promise<void>>();

  private constructor(redis: Redis, listener: Redis) {
    this.#redis = redis;
    this.#listener = listener;
    this.#queue = openQueue(redis, this.#id);
    this.#submitters = new Attendance(redis, 'submitters');
    this.#workers = new Attendance(redis, 'workers');
  }

  static async open(address: QueueAddress, identity: Identity): Promise<Submission> {
    const redis = await connect(address);
    const listener = await connect(address).catch((error: unknown) => {
      redis.disconnect();
      throw error;
    });
    const submission = new Submission(redis, listener);
    try {
      await submission.#submitters.enter(submission.#id, identity);
      return submission;
    } catch (error) {
      await submission.close();
      throw error;
    }
  }

  /** Does nothing while the server has a job with this id. Its data files go ahead of it, once. */
  async add(jobId: string, job: BatchJob, data: ReadonlyMap<string, Buffer>): Promise<void> {
    for (const [reference, file] of data) {
      if (this.#uploads.has(reference)) continue;
      this.#uploads.set(reference, uploadData(this.#redis, this.#id, reference, file));
    }
    await Promise.all(this.#uploads.values());
    await this.#queue.add('playBatch', job, { jobId, removeOnComplete: true, removeOnFail: true });
  }

  /** A job that is being played stays. */
  async remove(jobId: string): Promise<void> {
    // Or it would overtake a job that still waits for its data.
    await Promise.all(this.#uploads.values());
    await this.#queue.remove(jobId);
  }

  /** Undefined if none comes for a while. */
  async nextReply(): Promise<string | undefined> {
    return (await this.#listener.blpop(repliesKeyOf(this.#id), REPLY_WAIT_SECONDS))?.[1];
  }

  /** Shows that this submitter is alive, tidies up after those that are not, and gives the workers. */
  async beat(): Promise<Iterable<Identity>> {
    if (!(await this.#submitters.renew(this.#id))) throw new Error('it has dropped this run');
    for (const id of (await this.#submitters.read()).departed) await clearAway(this.#redis, id);
    const { present, departed } = await this.#workers.read();
    await this.#workers.strikeOff(departed);
    return present.values();
  }

  async close(): Promise<void> {
    this.#listener.disconnect();
    await disconnectAfter(this.#redis, async () => {
      await this.#submitters.leave(this.#id);
      await clearAway(this.#redis, this.#id);
    });
  }
}
