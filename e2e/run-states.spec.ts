import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cliPath } from '../test-support/cli.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus, SWEEP_FILE, sweepText } from './support/sweeps.ts';

const LONG = { timeout: 180_000 };
const ENDLESS = 600_000_000;
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('an extension and the waiting runs last through a quit', async ({ app }) => {
  const listed = async () =>
    (await app.call('runs.list')).value.map(({ name, status, length }) => [
      name,
      status,
      length.plannedHands,
    ]);
  const paths = [];
  for (const [name, hands] of [
    ['First', ENDLESS],
    ['Second', 600],
  ]) {
    app.write(SWEEP_FILE, sweepText(hands, name));
    paths.push((await app.call('runs.start', { path: SWEEP_FILE })).value);
  }
  await app.entry(paths[1]).click();
  await button(app.page, 'Extend…').click();
  await app.page.getByLabel('Hands in all').fill('3,000');
  await button(app.page, 'Extend').click();
  await expect(app.page.getByRole('main')).toContainText('0 of 3,000 hands');

  await app.restart();
  await app.menu('run.history');
  await app.page.getByLabel('Search runs').fill('cash_gen1 sweep');
  await expect(app.page.getByRole('region', { name: 'All runs' }).getByRole('row')).toHaveCount(3);
  await button(app.page, 'Queue again').click();
  await expect.poll(listed).toEqual([
    ['Second', 'queued', 3000],
    ['First', 'running', ENDLESS],
  ]);
});

test('a run that the command line is playing is shown as that, and left alone', async ({
  app,
  page,
}) => {
  app.write(SWEEP_FILE, sweepText(ENDLESS, 'Theirs'));
  const child = spawn(
    process.execPath,
    [cliPath, 'sweep', SWEEP_FILE, '--workers', '1', '--out', 'runs/theirs'],
    { cwd: app.workspace },
  );
  try {
    await app.entry('runs/theirs').click(LONG);
    await expect(runStatus(app)).toHaveText('Running elsewhere', LONG);
    await expect(button(page, 'Resume')).toBeHidden();
    for (const method of ['files.trash', 'runs.resume']) {
      expect(JSON.stringify(await app.call(method, { path: 'runs/theirs' }))).toContain(
        'Another program is playing',
      );
    }
  } finally {
    child.kill('SIGKILL');
    await once(child, 'close');
  }
  await expect(runStatus(app)).toHaveText('Stopped', LONG);
});
