import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../host/files/replace-file.ts';
import { fileFaultOf, readTextFile } from '../../host/files/text-files.ts';
import { theme } from '../../ipc/features/shell.ts';

const FORMAT_VERSION = 1;
const MAX_MEGABYTES = 8;

/** Dragging a pane changes a setting many times a second. */
const WRITE_DELAY_MS = 300;

const size = z.int().positive();

/** Loose, so that keys which a later release adds survive a visit from this one. */
const schema = z.looseObject({
  version: z.literal(FORMAT_VERSION),
  theme: theme.default('system'),
  workspace: z.string().optional(),
  window: z
    .object({ x: z.int(), y: z.int(), width: size, height: size, isMaximized: z.boolean() })
    .optional(),
  /** Those that the user has approved, each as it was then. */
  plugins: z.array(z.object({ file: z.string(), checksum: z.string() })).default([]),
  /** The URL of the queue that runs are submitted to. It has a password only where there is no keychain. */
  queue: z.string().optional(),
  /** In place of `queue`: a URL with a password, encrypted. */
  sealedQueue: z.string().optional(),
  /** The folders of the runs that were waiting or being played, in order. */
  queuedRuns: z.array(z.string()).optional(),
  layout: z.record(z.string(), z.json()).default({}),
});

export type Settings = z.infer<typeof schema>;

export class SettingsFile {
  readonly #file: string;
  readonly #warn: (message: string) => void;
  #settings: Settings;
  #pendingWrite: NodeJS.Timeout | undefined;

  constructor(file: string, warn: (message: string) => void) {
    this.#file = file;
    this.#warn = warn;
    this.#settings = this.#read() ?? schema.parse({ version: FORMAT_VERSION });
  }

  get current(): Readonly<Settings> {
    return this.#settings;
  }

  update(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    this.#pendingWrite ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  flush(): void {
    if (!this.#pendingWrite) return;
    clearTimeout(this.#pendingWrite);
    this.#pendingWrite = undefined;
    try {
      mkdirSync(dirname(this.#file), { recursive: true });
      replaceFile(this.#file, `${JSON.stringify(this.#settings, null, 2)}\n`);
    } catch (error) {
      this.#warn(`The settings could not be saved in ${this.#file}: ${fileFaultOf(error)}.`);
    }
  }

  #read(): Settings | undefined {
    if (!existsSync(this.#file)) return undefined;
    try {
      return schema.parse(JSON.parse(readTextFile(this.#file, MAX_MEGABYTES)));
    } catch {
      const kept = `${this.#file}.${Date.now()}.bak`;
      renameSync(this.#file, kept);
      this.#warn(`The settings are damaged or from a newer version. They were moved to ${kept}.`);
      return undefined;
    }
  }
}
