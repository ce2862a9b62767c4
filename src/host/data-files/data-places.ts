import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DATA_EXTENSION, pinnedIn } from '../../../engine/strategy/data-reference.ts';
import { BUNDLED_CONFIGS } from '../bundled-files.ts';

/**
 * Where this process has seen data: a file with the checksum that it had then, or a folder of
 * copies. A place is only a hint, since whatever is read from it is checked.
 */
export type DataPlace =
  { readonly file: string; readonly checksum: string } | { readonly folder: string };

/** The name of a folder of copies, as a run has one. */
export const DATA_FOLDER = 'data';

export const BUNDLED_DATA = join(BUNDLED_CONFIGS, DATA_FOLDER);

/** It only grows, so that a worker can be told just what is new to it. */
const places: DataPlace[] = [];
const noted = new Set<string>();

export function notePlace(given: DataPlace): void {
  const place =
    'folder' in given
      ? { folder: resolve(given.folder) }
      : { file: resolve(given.file), checksum: given.checksum };
  const key = JSON.stringify(place);
  if (noted.has(key)) return;
  noted.add(key);
  places.push(place);
}

export const placesAfter = (count: number): DataPlace[] => places.slice(count);

/** `stem` is a bundled file's name, or the pinned reference of a copy. */
export const dataFileIn = (folder: string, stem: string): string =>
  join(folder, stem + DATA_EXTENSION);

/** The files that may hold what a pinned reference stands for, the latest to be noted first. */
export function candidatesFor(reference: string): string[] {
  const pinned = pinnedIn(reference);
  if (pinned === undefined) return [];
  const seen = places.flatMap((place) => {
    if ('folder' in place) return [dataFileIn(place.folder, reference)];
    return place.checksum === pinned.checksum ? [place.file] : [];
  });
  const files = new Set([...seen.reverse(), dataFileIn(BUNDLED_DATA, pinned.name)]);
  return [...files].filter((file) => existsSync(file));
}
