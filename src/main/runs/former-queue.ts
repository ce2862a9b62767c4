import { isRunFolder } from '../../host/runs/run-folder.ts';
import type { Shell } from '../shell/shell.ts';

/**
 * The runs that were in the queue when the app quit or had to stop them. The present queue is written
 * with them, so that a crash forgets none either.
 */
export class FormerQueue {
  readonly #settings: Shell['settings'];
  #folders: readonly string[];
  #present: readonly string[] = [];

  constructor(settings: Shell['settings']) {
    this.#settings = settings;
    this.#folders = (settings.current.queuedRuns ?? []).filter(isRunFolder);
  }

  placeOf(folder: string): number | undefined {
    return this.#folders.includes(folder) ? this.#folders.indexOf(folder) : undefined;
  }

  /** Call it with the present queue whenever that may have changed. */
  follow(present: readonly string[]): void {
    if (present.join() === this.#present.join()) return;
    this.#present = present;
    this.#keep(this.#folders.filter((folder) => !present.includes(folder)));
  }

  add(folders: readonly string[]): void {
    this.#keep([...new Set([...this.#folders, ...folders])]);
  }

  forget(): void {
    this.#keep([]);
  }

  #keep(folders: readonly string[]): void {
    this.#folders = folders;
    this.#settings.update({ queuedRuns: [...this.#present, ...folders] });
  }
}
