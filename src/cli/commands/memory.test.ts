import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { cliPath, scratchFolder } from '../../../test-support/cli.ts';

const LONG_TOURNAMENT = `[game]\nduplicate = false\n[tournament]\ncount = 8\nstack = 1000000\nhands_per_level = 500
[[tournament.levels]]\nbig_blind = 2\n[[players]]\nbot = "always_fold"\ncount = 10`;

it('a run of very long tournaments fits in a small heap', () => {
  const cwd = scratchFolder({ 'a.toml': LONG_TOURNAMENT });
  const args = ['--max-old-space-size=400', cliPath, 'run', 'a.toml', '--workers', '1', '--json'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, hands: 8 });
});
