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
  const replacement = new Replacement(file);
  try {
    writeFileSync(replacement.descriptor, content);
    replacement.commit();
  } finally {
    replacement.cleanUp();
  }
}

/** The same, for content that comes piece by piece. */
export async function replaceFileWith(
  file: string,
  write: (descriptor: number) => Promise<void>,
): Promise<void> {
  const replacement = new Replacement(file);
  try {
    await write(replacement.descriptor);
    replacement.commit();
  } finally {
    replacement.cleanUp();
  }
}

/** An open file beside the one that it is to replace. */
class Replacement {
  readonly descriptor: number;
  readonly #target: string;
  readonly #temporary: string;
  #isOpen = true;

  constructor(file: string) {
    const exists = existsSync(file);
    this.#target = exists ? realpathSync(file) : file;
    this.#temporary = `${this.#target}.${randomInt(2 ** 32)}`;
    this.descriptor = openSync(this.#temporary, 'wx');
    if (exists) unlessUnsupported(() => fchmodSync(this.descriptor, statSync(this.#target).mode));
  }

  commit(): void {
    fsyncSync(this.descriptor);
    this.#close();
    // On Windows a rename fails while a reader or a virus scanner has the file open.
    patientFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(this.#temporary, this.#target);
    unlessUnsupported(() => syncFolder(dirname(this.#target)));
  }

  cleanUp(): void {
    this.#close();
    rmSync(this.#temporary, { force: true });
  }

  #close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    closeSync(this.descriptor);
  }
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
