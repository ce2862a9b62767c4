import { mkdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { pinnedIn, pinnedReference } from '../../../engine/strategy/data-reference.ts';
import { checksumOf } from '../files/checksum.ts';
import { replaceFile } from '../files/replace-file.ts';
import { fileError, onFile } from '../files/text-files.ts';
import { checksumIn, pack } from './data-format.ts';
import { DATA_FOLDER, dataFileIn, notePlace } from './data-places.ts';
import { checksumOfFile } from './pin-data.ts';
import { packedData } from './read-data.ts';

/** Writes all of the file or nothing. Gives the pinned reference by which this process can play it. */
export function writeDataFile(file: string, body: Uint8Array): string {
  let bytes: Buffer;
  try {
    bytes = pack(body);
  } catch (error) {
    throw fileError(file, `cannot write this data file: ${messageOf(error)}`);
  }
  return pinnedReference(parse(file).name, storeDataFile(file, bytes));
}

/** The same, among a run's own data, where it is found whenever the run is opened. */
export function keepInRun(runFolder: string, name: string, body: Uint8Array): string {
  const reference = pinnedReference(name, checksumOf(body));
  return writeDataFile(dataFileIn(join(runFolder, DATA_FOLDER), reference), body);
}

/** Copies pinned data into the data folder of `folder`. A sound copy that is there is left alone. */
export function keepCopies(folder: string, references: readonly string[]): void {
  for (const reference of references) {
    const file = dataFileIn(join(folder, DATA_FOLDER), reference);
    if (!holds(file, reference)) storeDataFile(file, packedData(reference));
  }
}

function holds(file: string, reference: string): boolean {
  try {
    return checksumOfFile(file) === pinnedIn(reference)?.checksum;
  } catch {
    return false;
  }
}

/** For bytes that are already a data file. Gives their checksum. */
export function storeDataFile(file: string, bytes: Buffer): string {
  const checksum = checksumIn(bytes);
  onFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(file, bytes);
  });
  notePlace({ file, checksum });
  return checksum;
}
