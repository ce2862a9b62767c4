import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRange } from '../engine/ranges/notation.ts';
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
import { runStatus, startSweep } from './support/sweeps.ts';

test('a line is walked to the river, and an edit flips combos', async ({ app, page }) => {
  await app.resize(1280, 800);
  app.write('bots/mine.toml', 'name = "Mine"\nextends = "cash_gen3"\n\n[overrides]\n');
  await app.menu('screen.ranges');
  await app.entry('bots/mine.toml').click();
  await expect(button(page, 'Bot: Mine')).toBeVisible();
  await expect(cell(page, 'AA')).toHaveAccessibleName(/Raise.*6 combos/);
  await expect(cell(page, '72o')).toHaveAccessibleName(/100% Raise 2.5; 12 combos/);

  await walk(page, 'Raise', 'Call', 'Kh9h');
  await app.inspect('ranges-deal');
  await walk(page, '4c', 'Check');
  await expect(cell(page, 'KK')).toHaveAccessibleName(/3 combos/);
  await cell(page, 'AA').click();
  await page.keyboard.press('ArrowRight');
  const combos = page.getByRole('list', { name: 'Combos' }).getByRole('listitem');
  await expect(combos).toHaveCount(3);
  await expect(combos.first()).toContainText(/Top pair.*margin 0\.\d+/);
  await combos.first().getByRole('button').click();
  await app.inspect('ranges-flop');

  await choose(page, 'Equity');
  await expect(cell(page, 'KK')).toHaveAccessibleName(/^KK: 9\d/);
  await choose(page, 'Potential');
  await page.getByLabel('Figure').selectOption('Nut');
  await choose(page, 'Filter');
  await page.getByRole('checkbox', { name: /^Flush draw/ }).check();
  await expect(cell(page, 'AQs')).toHaveAccessibleName(/%; 1 combo$/);
  await expect(cell(page, 'KK')).toHaveAccessibleName('KK: no combos');
  await app.inspect('ranges-filter');
  await button(page, 'Clear filter').click();
  await choose(page, 'Assumed');
  await expect(page.getByRole('gridcell', { name: /weight/ }).first()).toBeVisible();
  await app.screenshot('ranges-assumed');
  await choose(page, 'EV');
  await expect(cell(page, 'KK')).toHaveAccessibleName(/^KK: \+[\d.]+ ±[\d.]+ BB/, {
    timeout: 120_000,
  });
  await app.resize(1920, 1080);
  await app.inspect('ranges-ev');
  await app.resize(1280, 800);
  await choose(page, 'Strategy');

  await walk(page, 'Check', '2s', 'Check', 'Check', 'Jd', 'Bet');
  await expect(actions(page)).toContainText(/Fold.*Call/);
  await expect(progress(page)).toHaveText('EVs are exact');
  const before = await descriptions(page);

  await choose(page, 'Parameters');
  await page.getByLabel('Search the parameters').fill('call_base');
  const callBase = page.getByRole('spinbutton', { name: 'call_base', exact: true });
  await callBase.fill('7');
  await expect(page.getByRole('alert')).toContainText('call_base must be a number from 0 to 1');
  await callBase.fill('0.1');
  const flips = page.getByText(/[1-9]\d* combos flip/);
  await expect(flips).toBeVisible();
  const after = await descriptions(page);
  expect(after).not.toEqual(before);
  await app.inspect('ranges-what-if');
  await button(page, 'Reset').click();
  await expect.poll(() => descriptions(page)).toEqual(before);

  await app.menu('screen.editor');
  await app.entry('bots/mine.toml').click();
  await expect(page.getByRole('textbox', { name: 'Text of bots/mine.toml' })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('postflop.call_base = 0.1');
  await app.menu('screen.ranges');
  await expect.poll(() => descriptions(page)).toEqual(after);
  await choose(page, 'Difference');
  await choose(page, 'Combos');
  await page
    .getByRole('gridcell', { name: /differs/ })
    .first()
    .click();
  await expect(page.getByRole('list', { name: 'Combos' })).toContainText('Before');
  await app.inspect('ranges-difference');

  // Other cards keep the rest of the line.
  const steps = await line(page).count();
  await line(page).nth(2).click();
  await walk(page, 'As7d7c');
  await expect(line(page)).toHaveCount(steps);
  await page.keyboard.press('Backspace');
  await expect(page.getByRole('heading', { name: 'Deal the flop' })).toBeVisible();
  await app.menu('file.saveAll');

  await line(page).first().click();
  await button(page, 'Other size…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('3.3');
  await button(page, 'Play').click();
  await expect(line(page).first()).toHaveText('BTN Raise 3.3');
  await expect(line(page).last()).toHaveText('BTN to act');
  await expect(actions(page)).toContainText('Fold');
  await cell(page, 'AA').press('1');
  await expect(page.getByRole('heading', { name: 'All but one have folded' })).toBeVisible();

  await button(page, 'Start again').click();
  await choose(page, 'Parameters');
  await page.getByLabel('Search the parameters').fill('call_base');
  await callBase.fill('0.25');
  await button(page, 'Save as…').click();
  await button(page, 'Save').click();
  await expect(button(page, 'Bot: what_if')).toBeVisible();
  expect(app.read('bots/what_if.toml')).toContain('\ncall_base = 0.25');
});

test('a grid is exported, and opened again in either version', async ({ app, page }) => {
  await app.menu('screen.ranges');
  await walk(page, 'Raise', 'Call', 'Kh9h4c', 'Check', 'Check', '2s', 'Check', 'Check', 'Jd');
  await expect(progress(page)).toHaveText('EVs are exact');
  const shown = await descriptions(page);

  const v2 = JSON.parse(await exportAs(app, 'JSON, v2', 'v2.json'));
  expect(v2.tableState.board).toEqual(['Kh', '9h', '4c', '2s', 'Jd']);
  expect(v2.hands.flatMap(({ combos }) => combos)).toHaveLength(1081);
  expect(JSON.parse(await exportAs(app, 'JSON, v1', 'v1.json')).strategy).toHaveLength(169);
  const png = await exportAs(app, 'PNG', 'grid.png');
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  const { HOLDEM_LAB_SCREENSHOTS: screenshots } = process.env;
  if (screenshots) writeFileSync(join(screenshots, 'ranges-export.png'), png);

  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'Range as text' }).click();
  await page.getByRole('dialog').getByLabel('Action').selectOption('Check');
  await app.inspect('ranges-text');
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied the range.', { exact: true })).toBeVisible();
  const copied = await app.inMain(({ clipboard }) => clipboard.readText());
  const checking = v2.hands
    .flatMap(({ combos }) => combos)
    .reduce((total, { reach, actions: [check] }) => total + reach * check.probability, 0);
  expect(parseRange(copied).total()).toBeCloseTo(checking, 1);
  await button(page, 'Open in the calculator').click();
  await expect(page.getByLabel('Player 1’s range')).toHaveValue(copied);
  await expect(page.getByRole('textbox', { name: 'Board' })).toHaveValue('Kh9h4c2sJd');

  await app.menu('screen.ranges');
  await openFile(app, 'v2.json');
  await expect(page.getByText('v2 file')).toBeVisible();
  expect(await descriptions(page)).toEqual(shown);
  await openFile(app, 'v1.json');
  await expect(page.getByText('v1 file')).toBeVisible();
  const withoutShares = (texts) => texts.map((text) => text.replace(/[\d.]+%/g, ''));
  expect(withoutShares(await descriptions(page))).toEqual(withoutShares(shown));
  await choose(page, 'EV');
  await app.inspect('ranges-file');

  writeFileSync(join(app.home, 'bad.json'), '{ "hands": [{ "handName": "AKx" }] }');
  await openFile(app, 'bad.json');
  await expect(page.getByText(/hands\[0\].handName: "AKx" is not a cell/).first()).toBeVisible();
});

test('bots and sweep points are compared, and a crowded grid can be stopped', async ({
  app,
  page,
}) => {
  await app.resize(1280, 800);
  await startSweep(app, 30);
  await expect(runStatus(app).first()).toContainText('Complete', { timeout: 120_000 });
  await app.menu('screen.ranges');
  await button(page, 'Compare…').click();
  await button(page, 'always_call').click();
  await expect(cell(page, '72o')).toHaveAccessibleName(/100% differs, moving to 100% Raise/);

  await button(page, /^Bot:/).click();
  await choose(page, 'From a run');
  await button(page, /^postflop.npot_raise_ceiling/)
    .first()
    .click();
  await button(page, /^Always call/i).click();
  await button(page, /^postflop.npot_raise_ceiling/)
    .last()
    .click();
  await expect(page.getByText('0 combos flip')).toBeVisible();
  await walk(page, 'Raise', 'Call', 'Kh9h4c', 'Bet');
  await expect(page.getByText(/[1-9]\d* combos flip/)).toBeVisible();
  await app.screenshot('ranges-points');

  await button(page, 'Stop comparing').click();
  await button(page, /^Bot:/).click();
  await choose(page, 'Bundled');
  await button(page, 'cash_gen3').click();
  await button(page, /^2 seats/).click();
  await page.getByLabel('Seats').selectOption('4');
  await page.getByLabel('All stacks').fill('60');
  await app.inspect('ranges-table');
  await button(page, 'Apply').click();
  await page.getByRole('checkbox', { name: 'Reach' }).uncheck();
  await walk(page, 'Call', 'Call', 'Call', 'Check', 'Kh9h');
  // From inside the page, so that however fast the rows come, it stops after the first.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const status = document.querySelector('[aria-label=Progress]');
      if (!status?.textContent.includes('Strategy: 1 of 13')) return;
      observer.disconnect();
      status.querySelector('button').click();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await walk(page, '4c');
  await expect(progress(page)).toContainText(/Strategy: [12] of 13\s+\(stopped\)/);
  await expect(cell(page, 'AA')).toHaveAccessibleName(/6 combos/);
  await expect(cell(page, '22')).toHaveAccessibleName('22: no combos');
  await app.screenshot('ranges-stopped');
  await button(page, 'Resume').click();
  await expect(cell(page, '22')).toHaveAccessibleName(/6 combos/, { timeout: 120_000 });
});

test('the calculator gives known equities for typed and painted ranges', async ({ app, page }) => {
  await app.resize(1280, 800);
  await app.menu('screen.equity');
  const player = (seat) => page.getByRole('region', { name: `Player ${seat}` });
  const range = (seat) => player(seat).getByRole('textbox');
  await range(2).fill('QsQd');
  await range(1).fill('AhKh');
  await expect(player(1)).toContainText('46.21%');

  await button(page, 'Add player').click();
  await range(3).fill('JcTx');
  await expect(player(3).getByRole('alert')).toContainText('JcTx');
  await range(3).fill('JcTc');
  await page.getByRole('textbox', { name: 'Board' }).fill('Qh9c2h');
  await expect(player(2)).toContainText('56.59%');
  await page.getByRole('textbox', { name: 'Dead cards' }).fill('Jc');
  await expect(page.getByRole('alert')).toContainText('player 3 has no holding');
  await button(page, 'Pick the dead cards').click();
  await app.inspect('equity-cards');
  await button(page, 'Jc').click();
  await button(page, 'Done').click();
  await expect(player(3)).toContainText('17.50%');

  // Aces, and kings at half weight, against two typed ranges.
  await page.getByRole('textbox', { name: 'Board' }).fill('AsKd7h2c');
  await range(2).fill('AK');
  await range(3).fill('AQs+,KQs');
  await range(1).fill('');
  await cell(page, 'AA').click();
  await page.getByRole('slider', { name: 'Weight' }).fill('50');
  await cell(page, 'KK').press('Space');
  await expect(range(1)).toHaveValue('AA, KK:0.5');
  await expect(player(1)).toContainText('99.21%');

  await cell(page, 'AQs').hover();
  await page.mouse.down();
  for (const name of ['AJs', 'ATs']) await cell(page, name).hover();
  await page.mouse.up();
  await expect(range(1)).toHaveValue('AA, KK:0.5, AQs-ATs:0.5');
  await range(1).fill('35%');
  await expect(page.getByRole('main').getByRole('status')).toContainText(/Exact|Sampled/);
  await app.screenshot('equity');
  await button(page, 'Remove Player 3').click();
  await range(1).click();
  await choose(page, 'Equity by hand');
  await expect(cell(page, 'AA')).toHaveAccessibleName(/^AA: 100%/);
  await app.resize(1920, 1080);
  await app.inspect('equity-by-hand');
});
