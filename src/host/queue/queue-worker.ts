import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Redis } from 'ioredis';
import { counted } from '../../../engine/config/wording.ts';
import type { QueueAddress } from './address.ts';
import { connect, disconnectAfter, queueError } from './connection.ts';
import { type Identity, ownIdentity, whyRefused } from './identity.ts';
import { clearAway } from './job-queue.ts';
import { JobTaker, type Workbench } from './job-taker.ts';
import { nextBeat, Attendance } from './attendance.ts';

/** Plays batches for every submitter that it can, until the signal stops it. It outlasts the server. */
export async function workForQueue(
  address: QueueAddress,
  tools: Omit<Workbench, 'identity' | 'giveUp'>,
  interruption: AbortSignal,
): Promise<void> {
  const { pool, log } = tools;
  const surrender = new AbortController();
  const signal = AbortSignal.any([interruption, surrender.signal]);
  const stopped = once(signal, 'abort');
  const identity = ownIdentity(pool.plugins, pool.size);
  const bench = { ...tools, identity, giveUp: (error: unknown) => surrender.abort(error) };
  // Kept across connections, or the worker would count twice until its earlier entry expired.
  const id = randomUUID();
  let lastFault: string | undefined;
  while (!signal.aborted) {
    let shift: Shift | undefined;
    try {
      shift = new Shift(await connect(address), id, bench);
      await shift.enter();
      log(
        `Worker ${identity.name} is ready at ${address.shown}, with ${counted(pool.size, 'thread')}.`,
      );
      lastFault = undefined;
      await Promise.race([shift.work(signal), stopped]);
    } catch (error) {
      const fault = queueError(address, error).message;
      if (fault !== lastFault) log(`Waiting for the server: ${fault}.`);
      lastFault = fault;
    }
    await shift?.end();
    await nextBeat(signal);
  }
  surrender.signal.throwIfAborted();
}

/** A worker's stay on the server, for as long as one connection lasts. */
class Shift {
  readonly #id: string;
  readonly #redis: Redis;
  readonly #bench: Workbench;
  readonly #workers: Attendance;
  /** By id. One that is refused has no taker. */
  readonly #submitters = new Map<string, { name: string; taker?: JobTaker }>();

  constructor(redis: Redis, id: string, bench: Workbench) {
    this.#id = id;
    this.#redis = redis;
    this.#bench = bench;
    this.#workers = new Attendance(redis, 'workers');
  }

  enter(): Promise<void> {
    return this.#workers.enter(this.#id, this.#bench.identity);
  }

  async work(signal: AbortSignal): Promise<void> {
    const attendance = new Attendance(this.#redis, 'submitters');
    for (; !signal.aborted; await nextBeat(signal)) {
      if (!(await this.#workers.renew(this.#id))) await this.enter();
      const { present, departed } = await attendance.read();
      for (const id of new Set([...this.#submitters.keys(), ...departed])) {
        if (!present.has(id)) await this.#part(id, departed.includes(id));
      }
      for (const [id, submitter] of present) {
        if (!this.#submitters.has(id) && !signal.aborted) await this.#meet(id, submitter);
      }
    }
  }

  async end(): Promise<void> {
    await disconnectAfter(this.#redis, async () => {
      await Promise.all([...this.#submitters.values()].flatMap(({ taker }) => taker?.stop() ?? []));
      await this.#workers.leave(this.#id);
      await this.#workers.strikeOff([this.#id]);
    });
  }

  async #meet(id: string, submitter: Identity): Promise<void> {
    const { name } = submitter;
    const refusal = whyRefused(this.#bench.identity, submitter);
    const taker = refusal === undefined ? new JobTaker(this.#redis, id, this.#bench) : undefined;
    this.#submitters.set(id, { name, taker });
    this.#bench.log(taker ? `Playing for ${name}.` : `Refused the run of ${name}: ${refusal}.`);
    await taker?.ready();
  }

  async #part(id: string, isListed: boolean): Promise<void> {
    const { name, taker } = this.#submitters.get(id) ?? {};
    await taker?.stop();
    this.#submitters.delete(id);
    if (taker) this.#bench.log(`Done with ${name}. Batches played: ${taker.batchesPlayed}.`);
    // Even if the submitter has tidied up: until just now, the taker could still add keys.
    if (taker || isListed) await clearAway(this.#redis, id);
  }
}
