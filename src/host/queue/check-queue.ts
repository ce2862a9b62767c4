import type { QueueAddress } from './address.ts';
import { connect, queueError } from './connection.ts';
import type { Identity } from './identity.ts';
import { KEY_PREFIX, Attendance } from './attendance.ts';

export interface ServerReport {
  /** Such as `Redis 7.0.15`. */
  readonly product: string;
  readonly warning?: string;
  readonly workers: readonly Identity[];
}

/** Throws an InputError unless the server is there, and lets this user write and run scripts. */
export async function checkQueue(address: QueueAddress): Promise<ServerReport> {
  const redis = await connect(address);
  try {
    const info = await redis.info();
    const field = (name: string): string | undefined =>
      new RegExp(`^${name}:([\\w.-]+)`, 'm').exec(info)?.[1];
    if (field('cluster_enabled') === '1') throw new Error('it is a cluster, not a single server');
    await redis.eval('return redis.call("DEL", KEYS[1])', 1, `${KEY_PREFIX}:probe`);
    const { present } = await new Attendance(redis, 'workers').read();
    const [valkey, policy = 'noeviction'] = [field('valkey_version'), field('maxmemory_policy')];
    return {
      product: valkey ? `Valkey ${valkey}` : `Redis ${field('redis_version')}`,
      workers: [...present.values()],
      ...(policy !== 'noeviction' && {
        warning: `the server may drop jobs: its maxmemory-policy is ${policy}, not noeviction`,
      }),
    };
  } catch (error) {
    throw queueError(address, error);
  } finally {
    redis.disconnect();
  }
}
