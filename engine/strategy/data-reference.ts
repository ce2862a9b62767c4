import { type GroupSpec, leavesOf } from './bot-spec.ts';
import { externalOf } from './external-program.ts';
import { isServed } from './served-spec.ts';

/**
 * How a resolved bot names a data file: `NAME@CHECKSUM`. It says nothing of where the file is, so it
 * means the same in every folder, on every machine and in every release.
 */
export interface PinnedData {
  /** Only for people, and for naming copies. It is safe as part of a file's name. */
  readonly name: string;
  /** Of the unpacked body. */
  readonly checksum: string;
}

export const DATA_EXTENSION = '.cfr';

export const isDataPath = (written: string): boolean =>
  written.toLowerCase().endsWith(DATA_EXTENSION);

const NAME_LENGTH = 64;
const PINNED = new RegExp(`^([\\w-]{1,${NAME_LENGTH}})@([0-9a-f]{16})$`);

/** Undefined for anything but a pinned reference. */
export function pinnedIn(value: unknown): PinnedData | undefined {
  const match = typeof value === 'string' ? PINNED.exec(value) : null;
  return match ? { name: match[1], checksum: match[2] } : undefined;
}

/** `label` is any text, such as a file's name without its extension. */
export function pinnedReference(label: string, checksum: string): string {
  const words = (pinnedIn(label)?.name ?? label).match(/[\w-]+/g);
  return `${words?.join('-').slice(0, NAME_LENGTH) ?? 'data'}@${checksum}`;
}

/** The pinned references of these bots, each once. A program's text is never one. */
export function dataUsedBy(bots: readonly GroupSpec[]): string[] {
  const leaves = new Set(bots.filter((bot) => !externalOf(bot)).flatMap(leavesOf));
  const values = [...leaves].flatMap((leaf) => (isServed(leaf) ? [] : Object.values(leaf.params)));
  return [...new Set(values.filter(pinnedIn).map(String))];
}
