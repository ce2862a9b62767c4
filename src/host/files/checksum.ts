import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { onFile } from './text-files.ts';

/** Sixteen hex digits that show whether stored content is still what was written. */
export function checksumOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** It changes whenever one of the files does, but not when they all move. */
export function checksumOfFiles(files: readonly string[]): string {
  return checksumOf(files.map((file) => checksumOf(onFile(file, () => readFileSync(file)))).join());
}
