import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lab } from '../test-support/cli.ts';
import { saveThrough } from './support/exports.ts';
import { expect, test } from './support/fixture.ts';
import {
  actions,
  button,
  cell,
  choose,
  descriptions,
  exportAs,
  line,
  openFile,
  progress,
  walk,
} from './support/ranges.ts';

const solverBar = (page) => page.getByRole('group', { name: 'Solver' });

test('a spot is solved, compared with the bot, exported, saved and opened again', async ({
  app,
  page,
}) => {
  await app.menu('screen.ranges');
  await walk(page, 'Raise', 'Raise', 'Call', 'Kh9h4c', 'Check', 'Check', '2s');
  await button(page, 'Solve this spot…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('BB’s range').fill('TT+, AQs+, A5s, 87s');
  await dialog.getByLabel('BTN’s range').fill('JJ-77, AJs+, KQs, QJs');
  await dialog.getByLabel('BB bets').first().fill('0.5');
  await expect(dialog.getByRole('alert')).toContainText('write 50%');
  await expect(button(page, 'Solve')).toBeDisabled();
  await dialog.getByLabel('BB bets').first().fill('50%');
  await expect(dialog.getByRole('status')).toContainText(/It needs \d+ MB/);
  await app.inspect('solver-dialog');
  await button(page, 'Solve').click();
  await expect(solverBar(page)).toContainText(/Exploitable for 0\.[0-2]\d\d% of the pot/);
  await expect(actions(page)).toContainText('bot ');
  await expect(cell(page, '72o')).toContainText('no combos');
  await cell(page, 'AA').click();
  await app.inspect('solver-solution');

  const grid = JSON.parse(await exportAs(app, 'JSON, v2', 'solution.json'));
  const aces = grid.hands.find(({ handName }) => handName === 'AA');
  expect(grid.obsDebug.evMethod).toBe('exact');
  expect(aces.combos).toHaveLength(6);
  await app.answerDialog(join(app.home, 'turn.solution'));
  await button(page, 'Save…').click();
  await expect(page.getByText(/^Saved .*turn\.solution/)).toBeVisible();
  const printed = lab(['solve', 'turn.solution', '--grid'], { cwd: app.home }).json();
  expect(printed.hands).toEqual(grid.hands);

  await choose(page, 'Difference');
  await expect(page.getByText('Share that differs from Cash Gen 3')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Legend' })).not.toContainText('range');
  await app.inspect('solver-difference');
  await choose(page, 'Bot');
  await choose(page, 'Loss');
  // The bot would not come here with tens, but the spot's range has them.
  await expect(cell(page, 'TT')).toContainText(/loses [\d.]+ BB; 6 combos/);
  await expect(page.getByRole('table', { name: 'Losses by rule' })).toContainText('value_bet');
  await expect(page.getByText(/^\w+ loses \d+\.\d\d BB to /).first()).toBeVisible();
  await app.inspect('solver-loss');

  await button(page, 'Solve this spot…').click();
  await expect(dialog.getByLabel('BB’s range')).toHaveValue('TT+, AQs+, A5s, 87s');
  await expect(dialog.getByLabel('BB bets').first()).toHaveValue('50%');
  await button(page, 'Cancel').click();

  await choose(page, 'Solution');
  await walk(page, 'Check', 'Check', 'Jd');
  await expect(cell(page, 'AA')).toContainText(/Check|Bet|All-in/);
  const solution = await descriptions(page);
  await choose(page, 'Best response');
  await expect(cell(page, 'AA')).toContainText(/(Check|Bet [\d.]+|All-in); 6 combos/);
  expect(await descriptions(page)).not.toEqual(solution);

  await button(page, 'Close the solution').click();
  await line(page).first().click();
  await openFile(app, 'turn.solution');
  await expect(page.getByRole('radio', { name: 'Solution' })).toBeChecked();
  expect(JSON.parse(await exportAs(app, 'JSON, v2', 'again.json')).hands).toEqual(grid.hands);
});

test('a line is read on other flops, and a long solve can be cancelled', async ({ app, page }) => {
  await app.menu('screen.ranges');
  await button(page, 'Bot: Cash Gen 3').click();
  await page.getByRole('dialog').getByRole('button', { name: 'cash_gen1' }).click();
  await walk(page, 'Raise', 'Call', 'Kh9h4c', 'Check');
  await choose(page, 'EV');
  await expect(progress(page)).toContainText('EVs from 16 rounds');
  await expect(page.getByRole('gridcell', { name: /not yet settled/ }).first()).toBeVisible();
  await app.inspect('ranges-unsettled');

  await button(page, 'All flops…').click();
  await expect(page.getByRole('table', { name: 'Texture' })).toContainText('Monotone');
  await app.inspect('flops-textures');
  await button(page, 'Paired').click();
  await button(page, 'Check or call').click();
  const rows = page.getByRole('table', { name: 'Flop' }).locator('tbody tr');
  const checks = (await rows.locator('td:nth-child(3)').allTextContents()).map(parseFloat);
  expect(checks.length).toBeGreaterThan(10);
  expect(checks).toEqual(checks.toSorted((one, other) => other - one));
  await app.inspect('flops');
  await app.answerDialog(join(app.home, 'flops.csv'));
  await button(page, 'Export CSV…').click();
  const flop = (await rows.first().getByRole('button').getAttribute('title')).slice(-6);
  await rows.first().getByRole('button').click();
  await expect(actions(page).getByRole('button', { name: 'Check' })).toContainText(`${checks[0]}%`);
  expect(readFileSync(join(app.home, 'flops.csv'), 'utf8')).toContain(`\n${flop},`);

  await button(page, 'Solve this spot…').click();
  await page.getByLabel('BB’s range').fill('TT+, AKs');
  await page.getByLabel('BTN’s range').fill('99+, AQs+');
  await page.getByLabel('Stop when').fill('0.001%');
  await button(page, 'Solve').click();
  await expect(solverBar(page)).toContainText('Solving: iteration');
  await button(page, 'Cancel').click();
  await expect(solverBar(page)).toBeHidden();
});

test("an audit's rule opens its worst spot, solved", async ({ app, page }) => {
  await app.menu('screen.evaluate');
  await choose(page, 'Audit');
  await page.getByLabel('Bot', { exact: true }).selectOption('cash_gen1');
  await page.getByLabel('Spots to solve').fill('7');
  await page.getByLabel('Stack, in big blinds').fill('30');
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('most of all by', {
    timeout: 120_000,
  });
  await expect(page.getByText('The turn has only 2 spots')).toBeVisible();
  await app.inspect('audit');
  const report = await saveThrough(
    app,
    page.getByRole('button', { name: 'Export' }).first(),
    'Markdown',
    'audit.md',
  );
  const row = page
    .getByRole('group', { name: 'Rules' })
    .locator('tbody tr')
    .filter({ hasText: 'river' })
    .first();
  const rule = await row.locator('td').nth(1).innerText();
  expect(report.toString().replaceAll('\\', '')).toContain(rule);
  await row.getByRole('button').first().click();
  await expect(page.getByRole('radio', { name: 'Loss' })).toBeChecked();
  await expect(page.getByText(new RegExp(`^${rule}.* loses \\d`)).first()).toBeVisible();
});
