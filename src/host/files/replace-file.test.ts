import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { replaceFile } from './replace-file.ts';

test.skipIf(process.platform === 'win32')('a link and permissions survive', () => {
  const folder = scratchFolder({ real: 'old' });
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  chmodSync(real, 0o600);
  symlinkSync(real, link);
  replaceFile(link, 'new');
  expect(readFileSync(real, 'utf8')).toBe('new');
  expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o600]);
});

test('a failure leaves nothing behind', () => {
  const folder = scratchFolder({ 'folder/file': '' });
  expect(() => replaceFile(join(folder, 'folder'), 'new')).toThrow();
  expect(readdirSync(folder)).toEqual(['folder']);
});
