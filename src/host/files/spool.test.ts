import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { Spool } from './spool.ts';

test('nothing shows in the folder until a spool replaces its file', async () => {
  const folder = scratchFolder({ out: 'old' });
  const seen = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const long = '0123456789€'.repeat(200_000);
  const spool = new Spool(join(folder, 'out'));
  spool.write(long);
  spool.write('end');
  expect(seen()).toEqual(['old']);
  await spool.commit();
  spool.close();
  expect(seen()).toEqual([`${long}end`]);
});
