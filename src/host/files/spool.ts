import { randomInt } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { replaceFileWith } from './replace-file.ts';

const PIECE_BYTES = 1 << 20;

/**
 * Gathers a file's new content over a long time. It has no name on the disk, so nothing is left
 * behind however the process ends, and work that never yields need not catch Ctrl-C.
 */
export class Spool {
  readonly #file: string;
  readonly #descriptor: number;

  /** It lies beside `file`, since the system's temporary folder may be held in memory. */
  constructor(file: string) {
    const name = `${file}.${randomInt(2 ** 32)}`;
    this.#file = file;
    this.#descriptor = openSync(name, 'wx+');
    rmSync(name);
  }

  write(text: string): void {
    writeFileSync(this.#descriptor, text);
  }

  /** Replaces the file with all that was written. */
  commit(): Promise<void> {
    return replaceFileWith(this.#file, (target) => {
      const piece = Buffer.alloc(PIECE_BYTES);
      for (
        let at = 0, length;
        (length = readSync(this.#descriptor, piece, 0, PIECE_BYTES, at)) > 0;
        at += length
      ) {
        writeFileSync(target, piece.subarray(0, length));
      }
      return Promise.resolve();
    });
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
