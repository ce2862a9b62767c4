import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { HISTORY_EXTENSIONS } from '../../../engine/formats/histories/extensions.ts';
import { fileError, onFile } from '../files/text-files.ts';

/** The file itself, or the histories in a folder at any depth, by name. Throws an InputError. */
export function historyFilesAt(path: string): string[] {
  if (!onFile(path, () => statSync(path)).isDirectory()) return [path];
  const files = filesIn(path);
  if (files.length > 0) return files;
  const endings = HISTORY_EXTENSIONS.map((extension) => `.${extension}`).join(', ');
  throw fileError(path, `the folder has no file that ends in ${endings}`);
}

/** Links to folders are not followed, since they may lead in a circle. */
function filesIn(folder: string): string[] {
  return onFile(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesIn(path);
      return HISTORY_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()) ? [path] : [];
    });
}
