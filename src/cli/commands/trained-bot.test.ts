import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';
import { requestFor } from '../../../test-support/grids.ts';
import { fleetFixture, until } from '../../../test-support/redis-fleet.ts';
import { skipsQueueTests } from '../../../test-support/redis.ts';

const GAME = `[game]\nstack = 1000\nhands = 40
[[players]]\nbot = "found-bot.toml"\n[[players]]\nbot = "always_call"`;

/** As a released version wrote them, so this also shows that such a bot still plays. */
const TRAINED = join(projectRoot, 'src/host/fixtures/format-2/saved/training');
const files = Object.fromEntries(
  ['found-bot.toml', 'found-bot.cfr'].map((name) => [name, readFileSync(join(TRAINED, name))]),
);

test('a run replays, resumes and is played again after its bot and the run itself have moved', () => {
  const cwd = scratchFolder({ ...files, 'game.toml': GAME });
  const run = (...args) => lab(args, { cwd });
  const play = (...args) => run(...args, '--workers', '1', '--json').json();
  const input = JSON.stringify(requestFor(''));
  const grid = lab(['grid', '-', '--bot', 'found-bot.toml'], { cwd, input }).json();
  expect(grid.hands).not.toEqual([]);

  play('run', 'game.toml', '--out', 'run');
  rmSync(join(cwd, 'found-bot.cfr'));
  renameSync(join(cwd, 'run'), join(cwd, 'moved'));
  expect(run('hand', 'moved', '7').stdout).toMatch(/players = .*Tiny/);
  const longer = play('resume', 'moved', '--hands', '80');
  const again = play('run', 'moved/config/simulation.toml', '--out', 'again');
  expect(again).toMatchObject({ hands: 80, signature: longer.signature });

  rmSync(join(cwd, 'moved/data'), { recursive: true });
  expect(run('resume', 'moved', '--hands', '120')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /cannot resume this run: the data file "found-bot@\w+" is missing/,
    ),
  });
}, 60_000);

describe.skipIf(skipsQueueTests)('on a queue', () => {
  const it = test.extend({ fleet: fleetFixture });

  it('a worker is sent the data, and nobody keeps it afterwards', async ({ fleet }) => {
    const cwd = scratchFolder({ ...files, 'game.toml': GAME });
    const temporary = join(fleet.folder, 'temporary');
    mkdirSync(temporary);
    const worker = await fleet.worker([], { env: { TMPDIR: temporary } });
    const remote = await fleet.submit('run', join(cwd, 'game.toml')).results();
    const local = lab(['run', 'game.toml', '--workers', '1', '--json'], { cwd }).json();
    expect(remote.signature).toBe(local.signature);
    await worker.says(/Done with/);
    expect(readdirSync(temporary).filter((name) => name.startsWith('holdem-lab-data'))).toEqual([]);
    await until(async () => (await fleet.keys()).length === 0);
  }, 180_000);
});
