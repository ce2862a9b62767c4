import { createHash, type Hash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { onFile } from './text-files.ts';

const PIECE_BYTES = 1 << 20;

const digitsOf = (hash: Hash): string => hash.digest('hex').slice(0, 16);

/** Sixteen hex digits that show whether stored content is still what was written. */
export function checksumOf(content: string | Uint8Array): string {
  return digitsOf(createHash('sha256').update(content));
}

/** It changes whenever one of the files does, but not when they all move. */
export function checksumOfFiles(files: readonly string[]): string {
  return checksumOf(files.map((file) => onFile(file, () => checksumOfFile(file))).join());
}

/** Piece by piece, because a model's weights may be larger than any buffer. */
function checksumOfFile(file: string): string {
  const [hash, piece] = [createHash('sha256'), Buffer.allocUnsafe(PIECE_BYTES)];
  const handle = openSync(file, 'r');
  try {
    for (let size; (size = readSync(handle, piece)) > 0;) hash.update(piece.subarray(0, size));
  } finally {
    closeSync(handle);
  }
  return digitsOf(hash);
}
