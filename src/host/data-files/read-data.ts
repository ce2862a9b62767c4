import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { pinnedIn } from '../../../engine/strategy/data-reference.ts';
import { fileFaultOf } from '../files/text-files.ts';
import { checksumIn, MOST_FILE_BYTES, tooLarge } from './data-format.ts';
import { candidatesFor } from './data-places.ts';

/** Gives the file's bytes to `use`. Any fault comes out as an InputError that names the file. */
export function withDataFile<Result>(file: string, use: (bytes: Buffer) => Result): Result {
  try {
    const stats = statSync(file);
    // A pipe or a device may never end.
    if (!stats.isFile()) throw new InputError('it is not a file');
    if (stats.size > MOST_FILE_BYTES) throw tooLarge();
    return use(readFileSync(file));
  } catch (error) {
    throw unreadable(file, fileFaultOf(error));
  }
}

const unreadable = (file: string, cause: string): InputError =>
  new InputError(`cannot read the data file ${JSON.stringify(file)}: ${cause}`);

export function requireChecksum(file: string, found: string, reference: string): void {
  if (found === pinnedIn(reference)?.checksum) return;
  throw unreadable(file, `it has changed: "${reference}" is needed, but its checksum is ${found}`);
}

/** What `read` gives for the first candidate that it does not refuse. */
export function fromFirstSound<Result>(reference: string, read: (file: string) => Result): Result {
  let firstFault: string | undefined;
  for (const file of candidatesFor(reference)) {
    try {
      return read(file);
    } catch (error) {
      firstFault ??= messageOf(error);
    }
  }
  throw new InputError(
    firstFault ?? `the data file "${reference}" is missing: it has been moved or deleted`,
  );
}

/** Gives `use` the bytes of the file that a pinned reference stands for. */
export function withPinnedData<Result>(reference: string, use: (bytes: Buffer) => Result): Result {
  return fromFirstSound(reference, (file) => {
    const read = withDataFile(file, (bytes) => ({ checksum: checksumIn(bytes), made: use(bytes) }));
    requireChecksum(file, read.checksum, reference);
    return read.made;
  });
}

/** The file as it is stored, for copying. */
export const packedData = (reference: string): Buffer =>
  withPinnedData(reference, (bytes) => bytes);
