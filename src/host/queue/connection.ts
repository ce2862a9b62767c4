import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { LATE, within } from '../deadline.ts';
import { errorCodeOf } from '../files/text-files.ts';
import { PASSWORD_VARIABLE, type QueueAddress } from './address.ts';

/** What BullMQ recommends at least. */
const OLDEST_REDIS = '6.2';
const CONNECT_SECONDS = 5;
/** Well above the longest wait for a job or a reply. */
const SILENCE_LIMIT_MS = 30_000;
const FAREWELL_SECONDS = 2;

const FAULTS: readonly (readonly [sign: RegExp, meaning: string])[] = [
  [/ECONNREFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'no host of that name was found'],
  [/WRONGPASS/, 'the server refused the user name or password'],
  [/NOAUTH/, `the server needs a password; set ${PASSWORD_VARIABLE}, or put it in the URL`],
  [/ECONNRESET|EPIPE|Connection is closed/, 'the connection was closed, or fell silent'],
  [/Protocol error/, 'what answers there is not Redis or Valkey'],
  [/\bOOM\b/, 'the server is out of memory'],
];

/**
 * A connection that never reconnects: once it breaks, every command fails at once. Its owner then
 * starts afresh, because the server may have lost anything in the meantime.
 */
export async function connect(address: QueueAddress): Promise<Redis> {
  const { host, port, password } = address;
  const redis = new Redis({
    host,
    port,
    db: address.database,
    username: address.user,
    password,
    tls: address.usesTls ? { servername: isIP(host) ? undefined : host } : undefined,
    protocol: 2,
    lazyConnect: true,
    retryStrategy: () => null,
    maxRetriesPerRequest: null,
    socketTimeout: SILENCE_LIMIT_MS,
    disconnectTimeout: 100,
  });
  try {
    const connected = new Promise<void>((resolve, reject) => {
      redis.on('error', reject).connect().then(resolve, reject);
    });
    if ((await within(CONNECT_SECONDS, connected)) === LATE) {
      throw new Error(`no answer within ${CONNECT_SECONDS} s`);
    }
    requireRecent(await redis.info('server'));
    return redis;
  } catch (error) {
    redis.disconnect();
    throw queueError(address, error);
  }
}

/** Tidies up and disconnects. A server that is gone or silent does not hold that up. */
export async function disconnectAfter(redis: Redis, tidy: () => Promise<unknown>): Promise<void> {
  await within(
    FAREWELL_SECONDS,
    tidy().catch(() => undefined),
  );
  redis.disconnect();
}

/** Whether the server is there but will not do what it was asked. */
export const isServerRefusal = (error: unknown): boolean =>
  error instanceof Error && error.name === 'ReplyError';

/** It has no `cause`, because the client's errors hold the failed command, password and all. */
export function queueError({ shown, password }: QueueAddress, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const message = messageOf(error);
  const known = FAULTS.find(([sign]) => sign.test(`${errorCodeOf(error)} ${message}`))?.[1];
  const fault = known ?? (password ? message.replaceAll(password, '***') : message);
  return new InputError(`cannot use the queue at ${shown}: ${fault}`);
}

/** `info` is what the server says of itself. Valkey gives the version of Redis that it matches. */
export function requireRecent(info: string): void {
  const [, version = OLDEST_REDIS] = /^redis_version:([\d.]+)/m.exec(info) ?? [];
  if (version.localeCompare(OLDEST_REDIS, 'en', { numeric: true }) >= 0) return;
  throw new Error(`it is Redis ${version}, and the queue needs ${OLDEST_REDIS} or later`);
}
