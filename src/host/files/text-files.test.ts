import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { readTextFile } from './text-files.ts';

const TEXT = 'name = "Zoë ♠"\r\n';

test('a file is read as its byte-order mark says', () => {
  const bytes = Buffer.from(`\uFEFF${TEXT}`, 'utf16le');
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
  ['latin', 'the text is not UTF-8'],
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
