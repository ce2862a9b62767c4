import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { QueueUrl } from './queue-url.ts';
import { SettingsFile } from './settings-file.ts';

const URL_WITH_PASSWORD = 'redis://lab:hunter2@127.0.0.1:6379';
const KEYCHAIN = { isAvailable: () => true, seal: btoa, unseal: atob };

function releasedSettings() {
  const fixture = join(import.meta.dirname, '../../host/fixtures/format-1/settings.json');
  const settings = { ...JSON.parse(readFileSync(fixture, 'utf8')), queue: URL_WITH_PASSWORD };
  const file = join(scratchFolder({ 's.json': JSON.stringify(settings) }), 's.json');
  const start = (keychain) =>
    new QueueUrl({ desktop: { keychain }, settings: new SettingsFile(file, expect.unreachable) });
  return { settings, start, stored: () => JSON.parse(readFileSync(file, 'utf8')) };
}

test('a plain password of format 1 is encrypted at the first start, and all else stays', () => {
  const { settings, start, stored } = releasedSettings();
  start(KEYCHAIN);
  expect(stored()).toEqual({ ...settings, queue: undefined, sealedQueue: btoa(URL_WITH_PASSWORD) });
  expect(start(KEYCHAIN).read()).toBe(URL_WITH_PASSWORD);
});

test('without a keychain it keeps working as it is', () => {
  const { settings, start, stored } = releasedSettings();
  const url = start({ isAvailable: () => false });
  expect([url.read(), url.isSealed, stored()]).toEqual([URL_WITH_PASSWORD, false, settings]);
});

test('a locked keychain is an error and loses nothing, until another URL is saved', () => {
  const { start, stored } = releasedSettings();
  start(KEYCHAIN);
  const locked = start({ isAvailable: () => false, unseal: () => expect.unreachable() });
  expect(() => locked.read()).toThrow('cannot be decrypted');
  expect(start(KEYCHAIN).read()).toBe(URL_WITH_PASSWORD);
  locked.write('redis://127.0.0.1');
  expect(stored()).not.toHaveProperty('sealedQueue');
  expect(locked.read()).toBe('redis://127.0.0.1');
});
