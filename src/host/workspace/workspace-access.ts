import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileError, fileFaultOf } from '../files/text-files.ts';

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** Where a path leads once links are followed, even if its last parts do not exist yet. */
function destinationOf(path: string): string {
  const parent = dirname(path);
  // A link to nowhere exists for lstat, so realpath throws instead of letting a write through it.
  if (parent === path || lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(destinationOf(parent), basename(path));
}

/** Decides which paths the window may name: the workspace's, and those the user picked. */
export class WorkspaceAccess {
  readonly #root: string;
  readonly #picked = new Set<string>();

  constructor(root: string) {
    this.#root = realpathSync(root);
  }

  /** Records that the user chose this file or folder in a dialog. */
  grant(path: string): void {
    this.#picked.add(this.#destinationOf(path));
  }

  /** The absolute form of a permitted path. A relative one starts at the workspace. */
  resolve(path: string): string {
    const destination = this.#destinationOf(path);
    if (![this.#root, ...this.#picked].some((place) => isInside(place, destination))) {
      throw fileError(path, 'this is outside the workspace');
    }
    return resolve(this.#root, path);
  }

  #destinationOf(path: string): string {
    try {
      return destinationOf(resolve(this.#root, path));
    } catch (error) {
      throw fileError(path, fileFaultOf(error));
    }
  }
}
