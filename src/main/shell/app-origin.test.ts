import { join } from 'node:path';
import { expect, test } from 'vitest';
import { APP_URL, appFileOf } from './app-origin.ts';

const folder = join(import.meta.dirname, 'page');

test.each([
  ['', join(folder, 'index.html')],
  ['assets/a%20b.js?v=1', join(folder, 'assets/a b.js')],
  ['../main.js', join(folder, 'main.js')],
  ['..%2Fmain.js', undefined],
  ['%E0%A4%A', undefined],
])('%j is served from the folder or not at all', (path, file) => {
  expect(appFileOf(APP_URL + path, folder)).toBe(file);
});
