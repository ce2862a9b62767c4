import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError, onFile } from '../host/files/text-files.ts';

/** Refuses a bad `--out` before any work is done, and makes its folder. */
export function prepareOutputFile(file: string, ending: string): void {
  if (!file.toLowerCase().endsWith(ending)) throw fileError(file, `--out must end in ${ending}`);
  onFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
      throw fileError(file, 'it is a folder, not a file');
  });
}
