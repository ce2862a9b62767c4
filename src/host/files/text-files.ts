import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { decodePieces, decodeText } from './decode-text.ts';

const MEGABYTE = 1024 * 1024;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EISDIR: 'it is a folder, not a file',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'a file has reached the largest size that the system allows',
  ENAMETOOLONG: 'the name is too long',
};

export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why the file system refused, in a user's words. */
export function fileFaultOf(error: unknown): string {
  return REASONS[errorCodeOf(error) ?? ''] ?? messageOf(error);
}

export function fileError(file: string, message: string): InputError {
  return new InputError([{ severity: 'error', file, message }]);
}

/** Whatever the file system refuses comes out as an InputError about this path. */
export function onFile<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof InputError ? error : fileError(path, fileFaultOf(error));
  }
}

/** Reads a file that a user wrote, whichever way their editor saved it. */
export function readTextFile(file: string, maxMegabytes: number): string {
  const bytes = onFile(file, () => readAtMost(file, maxMegabytes * MEGABYTE));
  if (!bytes) throw fileError(file, `the file is larger than the limit of ${maxMegabytes} MB`);
  return decodeText(bytes, file);
}

/** The same for a file of any size, of which only a piece is held at a time. */
export function readTextPieces(file: string): Generator<string> {
  return decodePieces(piecesOf(file), file);
}

function* piecesOf(file: string): Generator<Buffer> {
  const descriptor = onFile(file, () => openSync(file, 'r'));
  try {
    const piece = Buffer.alloc(MEGABYTE / 16);
    for (let length; (length = onFile(file, () => readSync(descriptor, piece))) > 0;) {
      yield piece.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Undefined if there is more. */
function readAtMost(file: string, limit: number): Buffer | undefined {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > 0) return size > limit ? undefined : readFileSync(descriptor);
    // A pipe does not tell its size, and may never end.
    const chunk = Buffer.alloc(MEGABYTE / 16);
    const pieces: Buffer[] = [];
    for (let total = 0; total <= limit;) {
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(pieces);
      pieces.push(Buffer.from(chunk.subarray(0, length)));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
