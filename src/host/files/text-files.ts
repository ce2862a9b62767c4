import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';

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
  try {
    const bytes = readAtMost(file, maxMegabytes * MEGABYTE);
    if (bytes) return decodeText(bytes);
    throw new Error(`the file is larger than the limit of ${maxMegabytes} MB`);
  } catch (error) {
    throw fileError(file, fileFaultOf(error));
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

/** UTF-8 or UTF-16, with or without a byte-order mark. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('the text is not UTF-8 or UTF-16; save it as UTF-8');
  }
}

/** The same for text that is answered as it arrives. Bytes that are no text become U+FFFD. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Our formats all start with an ASCII character, which in UTF-16 has a zero byte beside it. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}
