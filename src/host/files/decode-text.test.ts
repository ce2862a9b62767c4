import { Readable } from 'node:stream';
import { text as joined } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { decodeStream, decodeText } from './decode-text.ts';

const TEXT = 'name = "Zoë ♠ 🂡"\r\n';
const MARK = '\uFEFF';
const REFUSAL = 'f: the text is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8';
const utf16 = (text) => Buffer.from(text, 'utf16le');

function streamed(bytes, size) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
  return joined(decodeStream(Readable.from(chunks), 'f'));
}

const CHUNK_SIZES = [1, 2, 3, 5, 100];

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a mark', Buffer.from(MARK + TEXT), TEXT],
  ['UTF-16LE with a mark', utf16(MARK + TEXT), TEXT],
  ['UTF-16BE with a mark', utf16(MARK + TEXT).swap16(), TEXT],
  ['one letter', Buffer.from('a'), 'a'],
  ['a mark alone', utf16(MARK), ''],
  ['nothing', Buffer.alloc(0), ''],
])('%s is read, whole or in chunks', async (_, bytes, text) => {
  expect(decodeText(bytes, 'f')).toBe(text);
  for (const size of CHUNK_SIZES) expect(await streamed(bytes, size)).toBe(text);
});

test.each([
  ['UTF-16LE without a mark', utf16('a = 1\n')],
  ['UTF-16BE without a mark', utf16('a = 1\n').swap16()],
  ['Latin-1', Buffer.from('name = "Zoë"', 'latin1')],
  ['UTF-8 that ends within a letter', Buffer.from('a = ♠').subarray(0, -1)],
  ['UTF-16 that ends within a letter', utf16(MARK + TEXT).subarray(0, -1)],
])('%s is refused, whole or in chunks', async (_, bytes) => {
  expect(() => decodeText(bytes, 'f')).toThrow(REFUSAL);
  for (const size of CHUNK_SIZES) await expect(streamed(bytes, size)).rejects.toThrow(REFUSAL);
});
