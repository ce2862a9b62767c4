import { expect, it } from 'vitest';
import { requireRecent } from './connection.ts';

const infoOf = (version) => `# Server\r\nredis_version:${version}\r\n`;

it('refuses a server older than Redis 6.2', () => {
  expect(() => requireRecent(infoOf('5.0.14'))).toThrow(
    'it is Redis 5.0.14, and the queue needs 6.2',
  );
  for (const version of ['6.2.0', '6.10.1', '10.0.0']) {
    expect(() => requireRecent(infoOf(version))).not.toThrow();
  }
});
