import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { type Diagnostic, InputError } from '../../../engine/problems/diagnostic.ts';
import { BUNDLED_CONFIGS } from '../bundled-files.ts';
import { replaceFile } from '../files/replace-file.ts';
import { fileError, onFile, readTextFile } from '../files/text-files.ts';
import { copiedBots, usingCopies } from './bot-copies.ts';
import { isInside, WorkspaceAccess } from './workspace-access.ts';
import { CONFIG_ENDING, configFileName, FILE_FOLDERS, type FileKind } from './workspace-names.ts';
import { copiedText, starterText } from './workspace-starters.ts';

export const RUNS_FOLDER = 'runs';

export interface WorkspaceFile {
  readonly kind: FileKind;
  /** From the workspace's root, with forward slashes. */
  readonly path: string;
  /** Within its kind's folder, without the ending. */
  readonly name: string;
}

export interface FileContent {
  readonly text: string;
  /** Equal for equal text. */
  readonly revision: string;
}

/** `conflict`: the file is no longer the revision that was edited, and has been left alone. */
export type SaveOutcome = { status: 'saved'; revision: string } | { status: 'conflict' };

const MAX_FILE_MEGABYTES = 8;

function revisionOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function listConfigs(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return listConfigs(path);
    return entry.name.endsWith(CONFIG_ENDING) ? [path] : [];
  });
}

/** A folder of bots, simulations, sweeps and runs. Every path goes through `access`. */
export class Workspace {
  readonly root: string;
  readonly access: WorkspaceAccess;

  /** A folder that is new or empty gets the examples; any other is left as it is. */
  static open(folder: string): Workspace {
    return onFile(folder, () => {
      fs.mkdirSync(folder, { recursive: true });
      const workspace = new Workspace(fs.realpathSync(folder));
      if (fs.readdirSync(folder).every((name) => name.startsWith('.'))) workspace.addExamples();
      return workspace;
    });
  }

  private constructor(root: string) {
    this.root = root;
    this.access = new WorkspaceAccess(root);
  }

  /** False once its folder has been moved or removed. */
  get exists(): boolean {
    return fs.existsSync(this.root);
  }

  /** Adds the bundled files that are missing, and replaces none. They play the workspace's bots. */
  addExamples(): void {
    // No panels: an edited copy would seem to be the one that "standard" means.
    const { bot, simulation, sweep } = FILE_FOLDERS;
    const folders = [bot, simulation, sweep].map((folder) => join(BUNDLED_CONFIGS, folder));
    const added = folders.flatMap(listConfigs).flatMap((example) => {
      const path = relative(BUNDLED_CONFIGS, example);
      const isThere = fs.existsSync(this.access.resolve(path));
      return isThere ? [] : this.#writeNew(path, fs.readFileSync(example));
    });
    // Only now are all the copies there.
    for (const path of added) {
      const { text } = this.read(path);
      const own = this.#withOwnBots(path, text);
      if (own !== text) this.save(path, own);
    }
  }

  /** Relative to the root if it is inside, and absolute otherwise. */
  shortPathOf(file: string): string {
    const absolute = resolve(this.root, file);
    if (!isInside(this.root, absolute)) return absolute;
    return relative(this.root, absolute).replaceAll(sep, '/');
  }

  withShortPaths(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    return diagnostics.map((one) => ({ ...one, file: one.file && this.shortPathOf(one.file) }));
  }

  list(): WorkspaceFile[] {
    return (Object.keys(FILE_FOLDERS) as FileKind[]).flatMap((kind) => {
      const folder = join(this.root, FILE_FOLDERS[kind]);
      return onFile(folder, () => listConfigs(folder))
        .map((file) => this.shortPathOf(file))
        .map((path) => {
          const name = path.slice(FILE_FOLDERS[kind].length + 1, -CONFIG_ENDING.length);
          return { kind, path, name };
        })
        .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
    });
  }

  read(path: string): FileContent {
    const text = readTextFile(this.access.resolve(path), MAX_FILE_MEGABYTES);
    return { text, revision: revisionOf(text) };
  }

  /** Nothing if the file is gone or cannot be read. */
  readIfAble(path: string): FileContent | undefined {
    try {
      return this.read(path);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** With `revision`, another program's change since that reading is not overwritten. */
  save(path: string, text: string, revision?: string): SaveOutcome {
    const file = this.access.resolve(path);
    // The workspace may hold more than configs: a run's log, or even the app's own settings.
    if (!file.toLowerCase().endsWith(CONFIG_ENDING)) {
      throw fileError(path, `only files that end in ${CONFIG_ENDING} can be saved here`);
    }
    const isGuarded = revision !== undefined && fs.existsSync(file);
    if (isGuarded && this.readIfAble(path)?.revision !== revision) return { status: 'conflict' };
    this.#makeFolderOf(file);
    onFile(path, () => replaceFile(file, text));
    return { status: 'saved', revision: revisionOf(text) };
  }

  /** This, `duplicate` and `rename` return the new path, and never replace a file. */
  create(kind: FileKind, name: string, text?: string): string {
    const fileName = configFileName(name);
    const path = join(FILE_FOLDERS[kind], fileName);
    const starter = starterText(kind, basename(fileName, CONFIG_ENDING));
    return this.#writeNew(
      path,
      text ?? (kind === 'panel' ? starter : this.#withOwnBots(path, starter)),
    );
  }

  duplicate(path: string, name: string, text = this.read(path).text): string {
    const fileName = configFileName(name);
    const copy = copiedText(text, basename(fileName, CONFIG_ENDING));
    return this.#writeNew(join(dirname(path), fileName), copy);
  }

  rename(path: string, name: string): string {
    const from = this.resolveEntry(path);
    const to = this.access.resolve(join(dirname(path), configFileName(name)));
    onFile(path, () => {
      // Where the disk ignores case, a change of case finds the file itself in the way.
      if (fs.existsSync(to) && fs.lstatSync(to).ino !== fs.lstatSync(from).ino) this.#refuse(to);
      fs.renameSync(from, to);
    });
    return this.shortPathOf(to);
  }

  /** Something that may be renamed or thrown away: what is in one of the workspace's folders. */
  resolveEntry(path: string): string {
    const file = this.access.resolve(path);
    const folders = [...Object.values(FILE_FOLDERS), RUNS_FOLDER];
    if (!folders.some((folder) => isInside(join(this.root, folder), dirname(file)))) {
      throw fileError(path, 'this is not a bot, simulation, sweep or run of the workspace');
    }
    return file;
  }

  #writeNew(path: string, content: string | Uint8Array): string {
    const file = this.access.resolve(path);
    if (fs.existsSync(file)) this.#refuse(file);
    this.#makeFolderOf(file);
    onFile(path, () => fs.writeFileSync(file, content, { flag: 'wx', flush: true }));
    return this.shortPathOf(file);
  }

  /** A workspace that has moved is not made anew, since nobody would look for the file there. */
  #makeFolderOf(file: string): void {
    if (!this.exists && isInside(this.root, file)) {
      throw new InputError(
        `${this.root} is gone. If you moved it, open it with File > Open Workspace, and your unsaved changes follow`,
      );
    }
    onFile(this.shortPathOf(file), () => fs.mkdirSync(dirname(file), { recursive: true }));
  }

  #withOwnBots(path: string, text: string): string {
    const holder = { root: this.root, file: join(this.root, path), text };
    return usingCopies(holder, copiedBots(holder));
  }

  #refuse(file: string): never {
    throw new InputError(`${this.shortPathOf(file)} exists already.`);
  }
}
