import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lab } from '../test-support/cli.ts';
import { expect, test } from './support/fixture.ts';
import { button, cell, choose } from './support/ranges.ts';
import { starsHand } from './support/site-hands.ts';

test('a site’s hand is found by its id, stepped through and opened in the heatmap', async ({
  app,
  page,
}) => {
  const folder = join(app.home, 'histories');
  const hands = Array.from({ length: 400 }, (_, at) => starsHand(at));
  hands[2] = hands[2].replace('Hero: raises $3 to $4', 'Hero: raises $0.25 to $1.25');
  mkdirSync(folder);
  writeFileSync(join(folder, 'vega.txt'), hands.join(''));
  const faultyLine = hands.join('').split('\n').indexOf('Hero: raises $0.25 to $1.25') + 1;
  await app.answerDialog(folder);
  await app.menu('hand.openFolder');

  const extent = page.getByRole('main').getByRole('status');
  const firstRow = page.getByRole('grid', { name: 'Hands' }).getByRole('row').nth(1);
  await expect(extent).toHaveText('399 hands');
  await button(page, 'Show why').click();
  await expect(page.getByRole('list', { name: 'Refused hands' })).toContainText(
    new RegExp(`vega.txt:${faultyLine}:.*below the minimum`),
  );
  await expect(firstRow).toContainText('2024-03-09 20:00Hero · Ann, Bo <i>, Dee');
  await app.inspect('hand-list');

  await button(page, 'Won, BB').click();
  await page.getByLabel('Player', { exact: true }).fill('Bo');
  await expect(firstRow).toContainText(/^7000000001.*x\/b.*\+1\.5$/);
  await page.getByLabel('Line').fill('c/xf');
  await expect(extent).toHaveText('299 of 399 hands');
  await button(page, 'Clear the filters').click();

  await page.getByLabel('Hand id').fill('7000000314');
  await page.getByLabel('Hand id').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hand 7000000314');
  const [steps, table] = [page.getByRole('listbox'), page.getByRole('region', { name: 'Table' })];
  await expect(table).toContainText('Pot 2.5');
  await steps.press('End');
  await expect(table.getByRole('group', { name: 'BTN' })).toContainText('+5.25');
  await steps.press('Home');
  await steps.press('ArrowDown');
  await expect(table.getByRole('group', { name: 'CO' })).toContainText('checks');
  await steps.press('ArrowDown');
  await expect(table.getByRole('group', { name: 'BTN' })).toContainText('raises to 4');

  await button(page, 'See what a bot does here').click();
  await expect(page.getByRole('list', { name: 'Line' })).toContainText('CO CheckBTN to act');
  await expect(page.getByRole('main')).toContainText('Pot 2.5');
  await expect(cell(page, 'QQ')).toHaveAccessibleName(/Raise/, { timeout: 60_000 });
});

test('three hands are played by hand, and saved', async ({ app, page }) => {
  await app.menu('hand.play');
  await page.getByLabel('Opponents').selectOption('2');
  for (const bot of ['Bot 1', 'Bot 2']) await page.getByLabel(bot).selectOption('always_call');
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Sit down').click();

  const bar = page.getByRole('form', { name: 'Your action' });
  const table = page.getByRole('region', { name: 'Table' });
  const hidden = table.getByRole('img', { name: 'Hidden card' });
  const steps = page.getByRole('listbox', { name: 'Steps' });
  await expect(hidden).toHaveCount(4);
  await bar.getByLabel('Size in big blinds').fill('1.5');
  await expect(bar.getByRole('alert')).toHaveText('a raise to 1.5 is below the minimum of 2');
  await app.inspect('play');
  await button(bar, 'Pot').click();
  await button(bar, 'Raise to 4').click();
  for (const street of ['flop', 'turn', 'river']) {
    await expect(steps).toContainText(street);
    await button(bar, 'Check').click();
  }
  await expect(hidden).toHaveCount(0);
  await expect(table).toContainText('Pot 12');
  await steps.getByRole('option', { name: /^BB calls 3/ }).click();
  await expect(page.getByRole('region', { name: 'Decision' }).locator('code')).toHaveText(/call/);
  await app.inspect('played');

  for (const [number, keys] of [
    [2, ['f']],
    [3, ['5', 'r']],
  ]) {
    await page.keyboard.press('n');
    await expect(bar).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole('main')).toContainText(`in ${number} hands`);
    await expect(hidden).toHaveCount(0);
  }
  await expect(table).toContainText('Pot 300');

  const file = join(app.home, 'mine.phhs');
  await app.answerDialog(file);
  await button(page, 'Save as PHH…').click();
  await expect(page.getByText(`Saved ${file}`, { exact: true })).toBeVisible();
  const { passed, hands } = lab(['replay', file, '--json']).json();
  expect(passed).toBe(3);
  const won = [0, 2, 1].reduce((sum, seat, at) => sum + hands[at].finishingStacks[seat] - 100, 0);
  await expect(page.getByRole('main')).toContainText(`${won.toFixed(1)} BB in 3 hands`);
  await button(page, 'List').click();
  await expect(page.getByRole('gridcell', { name: /^You · / })).toHaveCount(3);
});

test('a run’s hands are compared with a bot, and a row opens its hands', async ({ app, page }) => {
  const players = ['nit', 'station'].map((bot) => `[[players]]\nbot = "${bot}"\n`).join('');
  app.write('simulations/pair.toml', `[game]\nhands = 300\n${players}`);
  const run = (...args) => lab([...args, '--json'], { cwd: app.workspace }).json();
  run('run', 'simulations/pair.toml', '--out', 'runs/pair', '--phh', 'pair.phhs', '--workers', '1');
  const { agreement, decisions, rows } = run('compare', 'maniac', 'pair.phhs', '--player', 'Nit');
  await app.entry('runs/pair').click();
  await button(page, 'All hands').click();
  await expect(page.getByRole('main').getByRole('status')).toHaveText('300 hands');

  await page.getByLabel('Player', { exact: true }).fill('Nit');
  await button(page, 'Compare a bot…').click();
  await button(page.getByRole('dialog'), 'maniac').click();
  const pane = page.getByRole('region', { name: 'Comparison' });
  await expect(pane).toContainText(`with Nit in ${(100 * agreement).toFixed(1)}%`);
  await expect(pane).toContainText(`of ${decisions} decisions`);
  await choose(page, 'Rule');
  const [{ name, examples }] = rows.rule;
  await button(pane, name).click();
  await expect(page.getByRole('main').getByRole('status')).toHaveText(/^\d+ of 300 hands/);
  await app.inspect('compare');

  await page.getByRole('grid', { name: 'Hands' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Hand ${examples[0].id}`);
  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision.getByRole('heading')).toHaveText([/^Maniac would/, 'Nit']);
  await expect(decision.locator('code').first()).toHaveText(examples[0].rule);
  await app.menu('hand.next');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Hand ${examples[1].id}`);
});
