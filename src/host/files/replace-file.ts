import { randomInt } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import patientFs from 'stubborn-fs';

const RENAME_PATIENCE_MS = 2000;

/**
 * Whatever happens, the file ends up with all of the new content or all of the old.
 *
 * write-file-atomic is no use here: it takes a write that a full disk has cut short for a whole one,
 * and puts the stump in the place of the good file.
 */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const exists = existsSync(file);
  const target = exists ? realpathSync(file) : file;
  const temporary = `${target}.${randomInt(2 ** 32)}`;
  const descriptor = openSync(temporary, 'wx');
  try {
    try {
      if (exists) unlessUnsupported(() => fchmodSync(descriptor, statSync(target).mode));
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    // On Windows a rename fails while a reader or a virus scanner has the file open.
    patientFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
  unlessUnsupported(() => syncFolder(dirname(target)));
}

/** Until then, a power cut can undo a rename. */
function syncFolder(folder: string): void {
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function unlessUnsupported(step: () => void): void {
  try {
    step();
  } catch {
    // Windows, memory sticks and some network drives cannot, and the content is safe without it.
  }
}
