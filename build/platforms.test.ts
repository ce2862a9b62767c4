import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/cli.ts';
import { npmCommand } from './dependencies.js';
import { requireSandbox } from './electron-sandbox.js';

test('without user namespaces or a privileged helper, starting gives the remedy', () => {
  const folder = scratchFolder({ 'my runtime/chrome-sandbox': '' });
  const electron = join(folder, 'my runtime/electron');
  expect(() => requireSandbox(electron, false, () => false)).toThrow(
    `sudo chmod 4755 '${join(folder, 'my runtime/chrome-sandbox')}'`,
  );
  expect(() => requireSandbox(electron, false, () => true)).not.toThrow();
});

test('on Windows npm is run by Node, with no shell to split a path', () => {
  const env = { npm_execpath: 'C:/Program Files/npm/npm-cli.js' };
  expect(npmCommand({ platform: 'win32', execPath: 'node.exe', env })).toEqual([
    'node.exe',
    env.npm_execpath,
  ]);
});
