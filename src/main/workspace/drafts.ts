import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { checksumOf } from '../../host/files/checksum.ts';
import { replaceFile } from '../../host/files/replace-file.ts';
import { fileFaultOf, readTextFile } from '../../host/files/text-files.ts';
import type { Workspace } from '../../host/workspace/workspace.ts';
import { draft as draftSchema, type Draft } from '../../ipc/features/drafts.ts';

const ENDING = '.json';
const MAX_MEGABYTES = 64;

/** The most typing that a crash of the whole app can cost. */
const WRITE_DELAY_MS = 250;

interface Needs {
  readonly workspace: { readonly current: Workspace };
  readonly warn: (message: string) => void;
}

/** Unsaved texts, one file each, in a folder for each workspace. They outlive a crash. */
export class Drafts {
  readonly #home: string;
  readonly #needs: Needs;
  /** By the draft's file. */
  readonly #unwritten = new Map<string, Draft>();
  #pendingWrite: NodeJS.Timeout | undefined;

  constructor(home: string, needs: Needs) {
    this.#home = home;
    this.#needs = needs;
  }

  keep(draft: Draft): void {
    this.#needs.workspace.current.access.resolve(draft.path);
    this.#unwritten.set(this.#fileOf(draft.path), draft);
    this.#pendingWrite ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  drop(path: string): void {
    this.#unwritten.delete(this.#fileOf(path));
    rmSync(this.#fileOf(path), { force: true });
  }

  find(path: string): Draft | undefined {
    const file = this.#fileOf(path);
    return this.#unwritten.get(file) ?? (existsSync(file) ? this.#read(file) : undefined);
  }

  /** Takes over those of a workspace whose folder has moved, but replaces none of its own. */
  inherit(formerRoot: string): void {
    this.flush();
    const former = this.#folderOf(formerRoot);
    if (!existsSync(former)) return;
    mkdirSync(this.#folder, { recursive: true });
    for (const name of readdirSync(former)) {
      const file = join(this.#folder, name);
      if (!existsSync(file)) renameSync(join(former, name), file);
    }
  }

  list(): Draft[] {
    const folder = this.#folder;
    const names = existsSync(folder) ? readdirSync(folder) : [];
    const written = names.filter((name) => name.endsWith(ENDING)).map((name) => join(folder, name));
    const unwritten = [...this.#unwritten.keys()].filter((file) => file.startsWith(folder));
    return [...new Set([...written, ...unwritten])]
      .flatMap((file) => this.#unwritten.get(file) ?? this.#read(file) ?? [])
      .sort((one, other) => one.path.localeCompare(other.path));
  }

  /** A draft that cannot be written stays in memory, and is tried again with the next. */
  flush(): void {
    clearTimeout(this.#pendingWrite);
    this.#pendingWrite = undefined;
    for (const [file, draft] of this.#unwritten) {
      try {
        mkdirSync(dirname(file), { recursive: true });
        replaceFile(file, JSON.stringify(draft));
        this.#unwritten.delete(file);
      } catch (error) {
        this.#needs.warn(`Unsaved changes would not survive a crash: ${fileFaultOf(error)}.`);
      }
    }
  }

  get #folder(): string {
    return this.#folderOf(this.#needs.workspace.current.root);
  }

  #folderOf(root: string): string {
    return join(this.#home, checksumOf(root));
  }

  #fileOf(path: string): string {
    return join(this.#folder, checksumOf(path) + ENDING);
  }

  #read(file: string): Draft | undefined {
    try {
      const draft = draftSchema.parse(JSON.parse(readTextFile(file, MAX_MEGABYTES)));
      // `keep` took it, so the user had picked this file.
      if (isAbsolute(draft.path)) this.#needs.workspace.current.access.grant(draft.path);
      return draft;
    } catch {
      renameSync(file, `${file}.bak`);
      this.#needs.warn(`A draft of unsaved changes is damaged. It was moved to ${file}.bak.`);
      return undefined;
    }
  }
}
