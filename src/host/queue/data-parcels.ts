import type { Redis } from 'ioredis';
import { MOST_FILE_BYTES, tooLarge } from '../data-files/data-format.ts';
import { dataKeyOf } from './job-queue.ts';

/** Small enough that beats and locks, which share the connection, get through on a slow link. */
const PARCEL_BYTES = 2 ** 18;

/** Puts a data file on the server, where it stays as long as its submitter does. */
export async function uploadData(
  redis: Redis,
  submitter: string,
  reference: string,
  file: Buffer,
): Promise<void> {
  for (let at = 0; at < file.length; at += PARCEL_BYTES) {
    const parcel = file.subarray(at, at + PARCEL_BYTES);
    await redis.hset(dataKeyOf(submitter), `${reference}:${at}`, parcel);
  }
}

/** The bytes as the server has them, which are yet to be checked. */
export async function downloadData(
  redis: Redis,
  submitter: string,
  reference: string,
): Promise<Buffer> {
  const parcels: Buffer[] = [];
  for (let at = 0; at <= MOST_FILE_BYTES; at += PARCEL_BYTES) {
    const parcel = await redis.hgetBuffer(dataKeyOf(submitter), `${reference}:${at}`);
    if (parcel === null && at === 0) throw new Error('the server does not have it');
    if (parcel !== null) parcels.push(parcel);
    if (parcel?.length !== PARCEL_BYTES) return Buffer.concat(parcels);
  }
  throw tooLarge();
}
