import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lab } from '../test-support/cli.ts';
import { saveThrough } from './support/exports.ts';
import { expect, test } from './support/fixture.ts';

const SWEEP = `
[game]
hands = 1200
[sweep]
bot = "cash_gen3"
baseline = "chump_bot"
confirm = false
[[sweep.parameters]]
path = "postflop.call_base"
values = [0.5]
`;

const HANDS = `[1]
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.5, 1]
min_bet = 1
starting_stacks = [20, 50.25]
players = ['<b>Ann</b>', 'Bo']
actions = ['d dh p1 AsKs', 'd dh p2 ????', 'p2 cbr 2.5', 'p1 cc', 'd db 2c8dKh', 'p1 cbr 17.5', 'p2 f']

[2]
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [1000, 1000]
actions = ['d dh p1 AsKs', 'd dh p2 QhQd', 'p2 cbr 19']
`;

test('a changed hand opens where the bots part, with the reasons', async ({ app, page }) => {
  app.write('sweeps/calls.toml', SWEEP);
  const run = (...args) => lab([...args, '--json'], { cwd: app.workspace }).json();
  run('sweep', 'sweeps/calls.toml', '--out', 'runs/calls', '--workers', '1');
  const [{ examples }] = run('diff', 'runs/calls').rule;
  const { decisions, parting } = run('hand', 'runs/calls', `${examples[0].hand}`, '--point', '1');
  const { rule, compared } = decisions[parting.actionIndex].choice;

  await app.entry('runs/calls').click();
  await page
    .getByRole('button', { name: /Replay/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    `Hand ${examples[0].hand.toLocaleString('en-US')}`,
  );
  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision.locator('code')).toHaveText([rule, parting.referenceRule]);
  await expect(decision.getByRole('table', { name: 'Tests' })).toContainText(
    String(Number(compared[0].threshold.toPrecision(3))),
  );
  await app.resize(1280, 800);
  await app.inspect('replayer');

  await page.getByLabel('As the unchanged bot played it').check();
  await expect(decision.locator('code').first()).toHaveText(parting.referenceRule);
  await decision.getByRole('button', { name: 'See every holding here' }).click();
  await expect(page.getByRole('main')).toContainText(parting.referenceRule, { timeout: 60_000 });
});

test('a PHH file is stepped through, and a bad hand in it is refused alone', async ({
  app,
  page,
}) => {
  const file = join(app.home, 'mine.phhs');
  writeFileSync(file, HANDS);
  expect((await app.call('hands.ofFile', { path: file, number: 1 })).ok).toBe(false);
  await app.menu('screen.hands');
  await app.answerDialog(file);
  await page.getByRole('button', { name: 'Open a file…' }).click();
  await page.getByRole('gridcell', { name: '<b>Ann</b>' }).click();

  const table = page.getByRole('region', { name: 'Table' });
  await expect(table).toContainText('Pot 1.5');
  await page.getByRole('listbox', { name: 'Steps' }).press('End');
  await expect(table.getByRole('group', { name: 'BB' })).toContainText('<b>Ann</b>BB · 22.5+2.5');
  await expect(table.getByRole('img', { name: 'Hidden card' })).toHaveCount(2);

  await page.getByLabel('Hand number').fill('2');
  await page.getByLabel('Hand number').press('Enter');
  await expect(page.getByRole('alert')).toContainText('below the minimum of 20');
});

test('the exploiter finds what the command line does, and its run is kept and replays', async ({
  app,
  page,
}) => {
  await app.menu('screen.evaluate');
  await page.getByRole('radio', { name: 'Exploit' }).click();
  await page.getByLabel('Bot', { exact: true }).selectOption('cash_gen1');
  await page.getByLabel('Hands', { exact: true }).fill('60');
  await page.getByLabel('From the street').selectOption('turn');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const args = ['exploit', 'cash_gen1', '--hands', '60', '--from-street', 'turn', '--json'];
  const { bbPerHand } = lab(args, { cwd: app.home }).json();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(
    `wins +${bbPerHand.toFixed(2)} ±`,
    { timeout: 120_000 },
  );
  await app.inspect('exploit');

  await app.restart();
  ({ page } = app);
  await app.menu('screen.results');
  await page.getByRole('main').getByText('Exploit of Cash Gen 1').first().click();
  const exportButton = page.getByRole('button', { name: 'Export' }).first();
  const report = await saveThrough(app, exportButton, 'Markdown', 'exploit.md');
  expect(report.toString()).toContain(`wins +${bbPerHand.toFixed(2)} ±`);
  await page.getByRole('button', { name: 'Replay' }).first().click();
  await expect(page.getByRole('region', { name: 'Table' })).toContainText('Cash Gen 1');
});
