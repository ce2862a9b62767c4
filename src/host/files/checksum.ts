import { createHash } from 'node:crypto';

/** Sixteen hex digits that show whether stored text is still what was written. */
export function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
