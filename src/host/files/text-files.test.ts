import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { readTextFile } from './text-files.ts';

const TEXT = 'name = "Zoë ♠"\r\n';
const MARK = '\uFEFF';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(MARK + TEXT)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(MARK + TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(MARK + TEXT).swap16()],
])('%s is read', (_, bytes) => {
  expect(readTextFile(join(scratchFolder({ 'a é.toml': bytes }), 'a é.toml'), 1)).toBe(TEXT);
});

test.skipIf(process.platform === 'win32')('a stream without end meets the limit', () => {
  expect(() => readTextFile('/dev/zero', 1)).toThrow('larger than the limit of 1 MB');
});

test('an empty file is empty text', () => {
  expect(readTextFile(join(scratchFolder({ empty: '' }), 'empty'), 1)).toBe('');
});

test.each([
  ['gone', 'no such file or folder'],
  ['folder', 'it is a folder, not a file'],
  ['latin', 'the text is not UTF-8 or UTF-16; save it as UTF-8'],
  ['large', 'the file is larger than the limit of 1 MB'],
])('"%s" is refused: %s', (name, reason) => {
  const folder = scratchFolder({
    'folder/file': '',
    latin: Buffer.from('name = "Zoë"', 'latin1'),
    large: Buffer.alloc(1024 * 1024 + 1, 'a'),
  });
  const file = join(folder, name);
  expect(() => readTextFile(file, 1)).toThrow(InputError);
  expect(() => readTextFile(file, 1)).toThrow(`${file}: ${reason}`);
});
