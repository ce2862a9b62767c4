import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { IDENTITY, type Identity } from './identity.ts';
import { jsonOf } from './shapes.ts';

/** Every key on the server starts with this and a colon. */
export const KEY_PREFIX = 'holdem-lab';

/** How often each side renews its entry and reads the other side's. */
const BEAT_MS = 500;

/** Ends early if the signal is aborted. */
export const nextBeat = (signal: AbortSignal): Promise<void> =>
  sleep(BEAT_MS, undefined, { signal }).catch(() => undefined);

/** A submitter gets longer, because summing up a large sweep keeps it busy for seconds. */
const LIFE_MS = { workers: 5000, submitters: 10_000 };

export interface Presence {
  /** By id. An entry that cannot be read is left out. */
  readonly present: ReadonlyMap<string, Identity>;
  /** The ids whose entries have expired, but which are still listed. */
  readonly departed: readonly string[];
}

/** Who is there. An entry expires by the server's clock, so the machines' clocks need not agree. */
export class Attendance {
  readonly #redis: Redis;
  readonly #list: string;
  readonly #lifeMs: number;

  constructor(redis: Redis, side: keyof typeof LIFE_MS) {
    this.#redis = redis;
    this.#list = `${KEY_PREFIX}:${side}`;
    this.#lifeMs = LIFE_MS[side];
  }

  async enter(id: string, identity: Identity): Promise<void> {
    // In this order, or a reader could take it for departed.
    await this.#redis.set(this.#keyOf(id), JSON.stringify(identity), 'PX', this.#lifeMs);
    await this.#redis.sadd(this.#list, id);
  }

  /** False if the entry has gone. */
  async renew(id: string): Promise<boolean> {
    const [renewed] = await Promise.all([
      this.#redis.pexpire(this.#keyOf(id), this.#lifeMs),
      this.#redis.sadd(this.#list, id),
    ]);
    return renewed === 1;
  }

  /** The id stays listed, as departed, until it is struck off. */
  async leave(id: string): Promise<void> {
    await this.#redis.del(this.#keyOf(id));
  }

  async strikeOff(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.#redis.srem(this.#list, ...ids);
  }

  async read(): Promise<Presence> {
    const ids = (await this.#redis.smembers(this.#list)).filter((id) => /^[\w-]+$/.test(id));
    const texts = ids.length > 0 ? await this.#redis.mget(ids.map((id) => this.#keyOf(id))) : [];
    const present = new Map<string, Identity>();
    for (const [at, text] of texts.entries()) {
      const { data } = IDENTITY.safeParse(jsonOf(text ?? ''));
      if (data) present.set(ids[at], data);
    }
    return { present, departed: ids.filter((_, at) => texts[at] === null) };
  }

  #keyOf(id: string): string {
    return `${this.#list}:${id}`;
  }
}
