import { join } from 'node:path';
import { heardIn, survivorsIn, SWEPT_BOT } from '../test-support/external-bots.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus, SWEEP_FILE } from './support/sweeps.ts';

const SWEEP = `name = "Guests"
[game]
hands = 60
[sweep]
bot = "../bots/guest.toml"
seats = ["tuned", "cash_gen1"]
[[sweep.parameters]]
path = "external.action"
values = ["c", "r1"]`;

test('external bots run only when allowed, and their hands replay', async ({ app, page }) => {
  const bots = join(app.workspace, 'bots');
  app.write('bots/guest.toml', SWEPT_BOT);
  app.write(SWEEP_FILE, SWEEP);
  await app.entry(SWEEP_FILE).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Open in Experiments' }).click();
  await page.getByRole('heading', { name: 'Guests', exact: true }).waitFor();
  await app.screenshot('external-designer');

  await app.answerDialog(null);
  expect(await app.call('runs.start', { path: SWEEP_FILE })).toMatchObject({ value: null });
  expect([(await app.call('runs.list')).value, heardIn(bots).size]).toEqual([[], 0]);

  await app.answerDialog('Run Commands');
  await app.menu('run.start');
  await expect(runStatus(app)).toHaveText('Complete', { timeout: 180_000 });
  await expect(page.getByRole('main')).toContainText(
    /external\.action = r1 had \d+ illegal actions/,
  );
  await page.getByRole('grid').getByRole('row', { name: /^r1/ }).click();
  await app.screenshot('external-results');
  await expect(page.getByRole('button', { name: 'Compare ranges' })).toBeHidden();
  await page
    .getByRole('button', { name: /^Replay \d+ hands/ })
    .first()
    .click();
  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision).toContainText('illegal_action, made legal');
  await expect(decision.getByRole('button')).toHaveText('See what a bot does here');
  await app.screenshot('external-hand');
  expect(survivorsIn(bots)).toEqual([]);

  // A changed command is asked about again, and stopping the run ends a bot that hangs.
  app.write('bots/guest.toml', SWEPT_BOT.replace('"good"', '"hang"') + '\nreply_seconds = 900');
  await app.answerDialog('Run Commands');
  const { value: hanging } = await app.call('runs.start', { path: SWEEP_FILE });
  await expect.poll(() => survivorsIn(bots), { timeout: 60_000 }).toHaveLength(2);
  await app.call('runs.stop', { path: hanging });
  await expect.poll(() => survivorsIn(bots)).toEqual([]);
  expect(await app.inMain(() => globalThis.dialogAnswers)).toEqual([]);
});
