import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { normalizePath } from 'vite';
import { expect, test } from 'vitest';
import { cliPath, scratchFolder } from '../test-support/cli.ts';
import { ROOT } from './scripting.js';
import { NOTICES_FILE, noticesOf, packagesOf } from './third-party-notices.js';

const wordsOf = (text) => text.trim().replace(/\s+/g, ' ');
const installed = (path) => normalizePath(join(ROOT, 'node_modules', path));
const holds = (notices, path) =>
  wordsOf(notices).includes(wordsOf(readFileSync(installed(path), 'utf8')));

test('any package brings its notices, and those of its dependencies, each text once', () => {
  const manifest = (name, more = {}) =>
    JSON.stringify({ name, version: '1.0.0', license: 'MIT', ...more });
  const root = scratchFolder({
    'node_modules/@a/new/package.json': manifest('@a/new', { dependencies: { copied: '1' } }),
    'node_modules/@a/new/LICENSE.md': 'Common terms',
    'node_modules/@a/new/NOTICE': 'A notice',
    'node_modules/@a/new/license.js': 'some code',
    'node_modules/copied/package.json': manifest('copied'),
    'node_modules/copied/COPYING': 'Common terms',
    'node_modules/unused/package.json': manifest('unused'),
  });
  const modules = ['node_modules/@a/new/lib/index.js', 'src/own.ts'];
  const notices = noticesOf(packagesOf(modules.map((path) => normalizePath(join(root, path)))));
  expect(notices.split('---').slice(1).map(wordsOf)).toEqual([
    '- @a/new 1.0.0 (MIT) - copied 1.0.0 (MIT) Common terms',
    '- @a/new 1.0.0 (MIT) A notice',
  ]);
});

test('Monaco brings its own notices and the licence of its copy of DOMPurify', () => {
  const notices = noticesOf(packagesOf([installed('monaco-editor/esm/vs/editor/editor.api.js')]));
  const files = ['monaco-editor/ThirdPartyNotices.txt', 'dompurify/LICENSE'];
  expect(files.filter((path) => !holds(notices, path))).toEqual([]);
});

test("the command line's bundle has the notices of what is in it", () => {
  const notices = readFileSync(join(dirname(cliPath), NOTICES_FILE), 'utf8');
  const files = [
    'echarts/LICENSE',
    'echarts/NOTICE',
    'echarts/licenses/LICENSE-d3',
    '@stdlib/stats-base-dists-t-quantile/NOTICE',
    'assemblyscript/NOTICE',
  ];
  expect(files.filter((path) => !holds(notices, path))).toEqual([]);
});
