import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { didYouMean, nearestName } from '../../../engine/problems/nearest-name.ts';
import {
  DATA_EXTENSION,
  isDataPath,
  pinnedIn,
  pinnedReference,
} from '../../../engine/strategy/data-reference.ts';
import { checksumIn } from './data-format.ts';
import { BUNDLED_DATA, DATA_FOLDER, dataFileIn, notePlace } from './data-places.ts';
import { fromFirstSound, requireChecksum, withDataFile } from './read-data.ts';

// Each of these checks a file without unpacking it, and throws an InputError that says what is wrong.

/** By file. An editor checks its text at every pause, so a file is read again only if it changes. */
const checked = new Map<string, { stamp: string; checksum: string }>();

/** The pinned reference for what a file in `folder` writes: a path, a bundled name, or one already. */
export function pinData(written: string, folder: string): string {
  if (pinnedIn(written)) return findPinned(written, folder);
  if (!isDataPath(written)) return pinBundled(written);
  // A file written on Windows must mean the same everywhere.
  const path = written.replaceAll('\\', '/');
  return pinFile(isAbsolute(path) ? path : join(folder, path));
}

/** That this process knows of a sound file for a pinned reference. */
export function requirePinned(reference: string): void {
  fromFirstSound(reference, (file) => requireChecksum(file, checksumOfFile(file), reference));
}

function pinFile(file: string): string {
  const checksum = checksumOfFile(file);
  notePlace({ file, checksum });
  return pinnedReference(parse(file).name, checksum);
}

export function checksumOfFile(file: string): string {
  const stamp = stampOf(file);
  let known = checked.get(file);
  if (known === undefined || known.stamp !== stamp) {
    checked.set(file, (known = { stamp, checksum: withDataFile(file, checksumIn) }));
  }
  return known.checksum;
}

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    // Reading it says why.
    return '';
  }
}

function bundledDataNames(): string[] {
  const files = existsSync(BUNDLED_DATA)
    ? readdirSync(BUNDLED_DATA).map((file) => parse(file))
    : [];
  return files.flatMap(({ name, ext }) => (ext === DATA_EXTENSION ? [name] : [])).sort();
}

export function pinBundled(name: string): string {
  const names = bundledDataNames();
  if (names.includes(name)) return pinFile(dataFileIn(BUNDLED_DATA, name));
  const others = names.length > 0 ? `, or one of ${names.join(', ')}` : '';
  const hint =
    didYouMean(nearestName(name, names)) || `; use a path ending in ${DATA_EXTENSION}${others}`;
  throw new InputError(`unknown data file ${JSON.stringify(name)}${hint}`);
}

/** Whether this installation has that very file among its own. */
export function isBundled(reference: string): boolean {
  const name = pinnedIn(reference)?.name ?? '';
  return bundledDataNames().includes(name) && pinBundled(name) === reference;
}

/**
 * For a reference that is written pinned, as in a run's copy of a bot. Its data is a copy in a data
 * folder in `folder` or above it, or else the bundled file of that name if that is still the same.
 */
function findPinned(reference: string, folder: string): string {
  const copies = foldersUpFrom(resolve(folder)).map((one) =>
    dataFileIn(join(one, DATA_FOLDER), reference),
  );
  const copy = copies.find((file) => existsSync(file));
  if (copy !== undefined) {
    requireChecksum(copy, checksumOfFile(copy), reference);
    return pinFile(copy);
  }
  const name = pinnedIn(reference)?.name ?? '';
  if (isBundled(reference)) return reference;
  const hasNamesake = bundledDataNames().includes(name);
  throw new InputError(
    `the data file "${reference}" is missing: copy ${DATA_FOLDER}/${reference}${DATA_EXTENSION} ` +
      `from the run that this came from, into a folder "${DATA_FOLDER}" beside this file` +
      (hasNamesake ? `, or write "${name}" for the bundled file, which is different` : ''),
  );
}

function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}
