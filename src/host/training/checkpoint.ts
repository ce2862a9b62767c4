import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, writeFile } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Snapshot } from '../../../engine/kinds/training/training-stage.ts';
import type { TrainingState } from '../../../engine/training/merge.ts';
import { replaceFileWith } from '../files/replace-file.ts';

/** All that a training needs to go on to the same bits. */
export interface Checkpoint {
  /** The next lane to add, and its round. Both count from 0. */
  round: number;
  lane: number;
  readonly state: TrainingState;
  /** The regrets as they stood when the round began. Absent between rounds. */
  roundStart?: Float32Array;
  /** By the key of their stage, so that a line of the log that is lost costs no training. */
  readonly snapshots: Record<string, Snapshot>;
}

/** The file is this as a line of JSON, the arrays, and a SHA-256 of all that. */
interface Header extends Pick<Checkpoint, 'round' | 'lane' | 'snapshots'> {
  readonly run: string;
  readonly lengths: readonly number[];
}

const FILE = 'checkpoint.bin';
const HASH_BYTES = 32;

export const hasCheckpoint = (folder: string): boolean => existsSync(join(folder, FILE));

/** The checkpoint must not change until this resolves. */
export function writeCheckpoint(
  folder: string,
  run: string,
  { state, roundStart, ...place }: Checkpoint,
): Promise<void> {
  const arrays = [
    state.centres,
    state.regrets,
    state.averages,
    ...(roundStart ? [roundStart] : []),
  ];
  const header: Header = { run, ...place, lengths: arrays.map(({ length }) => length) };
  const parts = [
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...arrays.map((one) => Buffer.from(one.buffer, one.byteOffset, one.byteLength)),
  ];
  return replaceFileWith(join(folder, FILE), async (descriptor) => {
    const hash = createHash('sha256');
    for (const part of parts) {
      hash.update(part);
      await promisify(writeFile)(descriptor, part);
    }
    await promisify(writeFile)(descriptor, hash.digest());
  });
}

/** Undefined if it is missing, damaged or another run's. */
export async function readCheckpoint(folder: string, run: string): Promise<Checkpoint | undefined> {
  if (!hasCheckpoint(folder)) return undefined;
  const bytes = await readFile(join(folder, FILE));
  const hash = createHash('sha256').update(bytes.subarray(0, -HASH_BYTES)).digest();
  if (!hash.equals(bytes.subarray(-HASH_BYTES))) return undefined;
  let at = bytes.indexOf('\n') + 1;
  const { run: owner, lengths, ...place } = JSON.parse(bytes.toString('utf8', 0, at)) as Header;
  if (owner !== run) return undefined;
  // Each gets a buffer of its own, since sending a part of one to a worker copies all of it.
  const [centres, regrets, averages, roundStart] = lengths.map((length) => {
    const array = new Float32Array(length);
    at += bytes.copy(new Uint8Array(array.buffer), 0, at);
    return array;
  });
  return { ...place, state: { centres, regrets, averages }, roundStart };
}

/** What a kill in the middle of writing has left. */
export function removeHalfCheckpoints(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (/^checkpoint\.bin\.\d+$/.test(name)) rmSync(join(folder, name), { force: true });
  }
}

export function removeCheckpoint(folder: string): void {
  removeHalfCheckpoints(folder);
  if (hasCheckpoint(folder)) rmSync(join(folder, FILE));
}
