import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cliPath, lab, scratchFolder } from '../../../test-support/cli.ts';
import { TINY_TRAINING } from '../../../test-support/training.ts';

const FILES = ['found-bot.toml', 'found-bot.cfr'];

test('a training gives one file on any workers and after a kill, which plays anywhere', async () => {
  const cwd = scratchFolder({ 'tiny.toml': TINY_TRAINING });
  const run = (...args) => lab(args, { cwd });
  const filesOf = (folder) => FILES.map((name) => readFileSync(join(cwd, folder, name), 'latin1'));
  const flags = ['--iterations', '5000', '--seed', '7', '--json'];

  const whole = run('train', 'tiny.toml', ...flags, '--workers', '1', '--out', 'one').json();
  expect(whole).toMatchObject({ iterations: 5000, seed: 7, complete: true, hands: 8 * 16 });
  expect(whole.botFile).toBe(join(whole.runDir, FILES[0]));
  expect(whole.measures.map(({ iterations }) => iterations)).toEqual([
    40, 82, 167, 320, 627, 1260, 2535, 5000,
  ]);

  const args = [cliPath, 'train', 'tiny.toml', ...flags, '--workers', '2', '--out', 'two'];
  const child = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = once(child, 'exit');
  const hasCheckpoint = () => existsSync(join(cwd, 'two/checkpoint.bin'));
  await expect.poll(hasCheckpoint, { interval: 5, timeout: 60_000 }).toBe(true);
  child.kill('SIGKILL');
  expect(await ended).toEqual([null, 'SIGKILL']);

  const resumed = run('resume', 'two', '--workers', '2', '--json');
  expect(resumed.stderr).not.toContain('starts again');
  expect(resumed.json().signature).toBe(whole.signature);
  expect(filesOf('two')).toEqual(filesOf('one'));
  expect(readdirSync(join(cwd, 'two')).filter((name) => name.includes('checkpoint'))).toEqual([]);

  const elsewhere = scratchFolder();
  for (const name of FILES) copyFileSync(join(cwd, 'one', name), join(elsewhere, name));
  expect(lab(['check', FILES[0]], { cwd: elsewhere }).stdout).toContain('valid bot');
  expect(run('hand', 'one', '3').stdout).toMatch(/players = .*Tiny/);
  expect(run('resume', 'one', '--hands', '99').stderr).toContain('cannot be extended');
}, 120_000);

test('a file of the wrong kind is turned away', () => {
  const cwd = scratchFolder({ 'tiny.toml': TINY_TRAINING, 'bot.toml': 'extends = "nit"' });
  expect(lab(['run', 'tiny.toml'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('this is a training; play it with "holdem-lab train"'),
  });
  expect(lab(['train', 'bot.toml'], { cwd }).stderr).toContain('this is a bot, not a training');
});
