import { Queue, type QueueOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import { KEY_PREFIX, Attendance } from './attendance.ts';

/**
 * Each submitter has a BullMQ queue of its own, named by its id in the attendance. So a worker takes
 * only jobs that it can play, and all that a submitter leaves behind can be removed at once.
 */
export function queueOptions(
  connection: Redis,
): Pick<QueueOptions, 'connection' | 'prefix' | 'skipVersionCheck'> {
  // The check would print its warnings again for every queue; `checkQueue` gives them once.
  return { connection, prefix: KEY_PREFIX, skipVersionCheck: true };
}

/**
 * Replies travel in a list, and leave the server as they are read. As BullMQ's return values they
 * would stay in its stream of events, which is trimmed by count, read or not.
 */
export const repliesKeyOf = (submitter: string): string => `${KEY_PREFIX}:${submitter}:replies`;

/** A hash of the parcels of its data files. */
export const dataKeyOf = (submitter: string): string => `${KEY_PREFIX}:${submitter}:data`;

export function openQueue(redis: Redis, submitter: string): Queue {
  const queue = new Queue(submitter, { ...queueOptions(redis), skipMetasUpdate: true });
  // Each failure also rejects the call that met it.
  return queue.on('error', () => undefined);
}

/** Removes all that belongs to a submitter who has left. Its id is never used again. */
export async function clearAway(redis: Redis, submitter: string): Promise<void> {
  const queue = openQueue(redis, submitter);
  try {
    await queue.obliterate({ force: true });
  } catch (error) {
    // Whoever finishes first removes the mark that the others have just set.
    if (!/non-paused/.test(String(error))) throw error;
  } finally {
    await queue.close();
  }
  await redis.del(repliesKeyOf(submitter), dataKeyOf(submitter));
  await new Attendance(redis, 'submitters').strikeOff([submitter]);
}
