import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { pinnedIn } from '../../../engine/strategy/data-reference.ts';
import { checksumIn } from '../data-files/data-format.ts';
import { dataFileIn } from '../data-files/data-places.ts';
import { isBundled } from '../data-files/pin-data.ts';
import { storeDataFile } from '../data-files/write-data.ts';

/** A worker's copies of one submitter's data files, in a temporary folder that its threads read. */
export class DataShelf {
  readonly #download: (reference: string) => Promise<Buffer>;
  readonly #fetches = new Map<string, Promise<void>>();
  #folder: string | undefined;
  #isCleared = false;

  constructor(download: (reference: string) => Promise<Buffer>) {
    this.#download = download;
  }

  /** Fetches each file once, however many jobs ask for it. */
  async stock(references: readonly string[]): Promise<void> {
    for (const reference of references) {
      const fetch = this.#fetches.get(reference) ?? this.#fetch(reference);
      this.#fetches.set(reference, fetch);
      await fetch;
    }
  }

  clear(): void {
    this.#isCleared = true;
    if (this.#folder !== undefined) rmSync(this.#folder, { recursive: true, force: true });
  }

  async #fetch(reference: string): Promise<void> {
    if (isBundled(reference)) return;
    try {
      const bytes = await this.#download(reference);
      if (checksumIn(bytes) !== pinnedIn(reference)?.checksum) {
        throw new Error('the server has another file under that name');
      }
      if (this.#isCleared) return;
      this.#folder ??= mkdtempSync(join(tmpdir(), 'holdem-lab-data-'));
      storeDataFile(dataFileIn(this.#folder, reference), bytes);
    } catch (error) {
      const message = `cannot fetch the data file "${reference}": ${messageOf(error)}`;
      throw new Error(message, { cause: error });
    }
  }
}
