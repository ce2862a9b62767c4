import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { SettingsFile } from './settings-file.ts';

test('changes are stored, beside keys that this version does not know', () => {
  const file = join(scratchFolder({ 's.json': '{"version":1,"later":5}' }), 's.json');
  const settings = new SettingsFile(file, expect.unreachable);
  settings.update({ theme: 'dark' });
  settings.flush();
  const { current } = new SettingsFile(file, expect.unreachable);
  expect(current).toEqual({ version: 1, theme: 'dark', plugins: [], layout: {}, later: 5 });
});

test.each(['{"version":1,"the', '{"version":2}'])('%s is set aside with a warning', (text) => {
  const folder = scratchFolder({ 's.json': text });
  const warn = vi.fn();
  expect(new SettingsFile(join(folder, 's.json'), warn).current.theme).toBe('system');
  const kept = join(folder, readdirSync(folder)[0]);
  expect(readFileSync(kept, 'utf8')).toBe(text);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(kept));
});
