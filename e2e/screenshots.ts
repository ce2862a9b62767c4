/**
 * Makes docs/screenshots/: `npm run e2e -- -c e2e/screenshots.config.ts`. With
 * HOLDEM_LAB_SCREENSHOTS, that folder also gets every screen in both themes at two sizes.
 */
import { expect, test } from './support/fixture.ts';
import type { LabApp } from './support/lab-app.ts';
import { runStatus } from './support/sweeps.ts';

const LONG = { timeout: 600_000 };
const DOCS_SIZE = [1360, 880];
const REVIEW_SIZES = [
  [900, 560],
  [1440, 900],
];

const BOT = `# Bluffs less than its parent, and calls a little wider.
name = "Patient Gen 3"
extends = "cash_gen3"

[overrides]
"postflop.call_base" = 0.72
"postflop.bluff_chance" = 0.6
"postflop.conti_bet_chance" = 0.7
"postflop.bet_river_size" = 0.75
`;

async function review(app: LabApp, name: string) {
  if (!process.env.HOLDEM_LAB_SCREENSHOTS) return;
  for (const theme of ['light', 'dark'] as const) {
    await app.setTheme(theme);
    for (const [width, height] of REVIEW_SIZES) {
      await app.resize(width, height);
      await app.screenshot(`${name}-${width}-${theme}`);
    }
  }
  await app.resize(...DOCS_SIZE);
}

/** Without the status bar, which shows the path of a temporary folder. */
async function publish({ page }: LabApp, name: string) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  const { y: height } = await page.getByRole('contentinfo').boundingBox();
  const clip = { x: 0, y: 0, width: DOCS_SIZE[0], height };
  await page.screenshot({ path: `docs/screenshots/${name}.png`, clip, animations: 'disabled' });
}

test('every screen is photographed', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const card = (name) => page.getByRole('region', { name, exact: true });
  app.write('bots/patient_gen3.toml', BOT);
  await app.setTheme('dark');
  await app.resize(...DOCS_SIZE);
  await review(app, 'welcome');

  // These are the steps of docs/tutorial.md.
  const field = (name) => page.getByLabel(name, { exact: true });
  const dialog = page.getByRole('dialog');
  const answer = async (name) => {
    await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  };
  await app.entry('bots/cash_gen2_v4.toml').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Duplicate…' }).click();
  await answer('mine');
  await expect(card('Outline')).toContainText('postflop');
  await publish(app, 'first-bot');

  await button('Experiments').click();
  await button('New sweep').click();
  await answer('river');
  await field('Bot').selectOption('mine.toml');
  await button('Remove postflop.npot_raise_ceiling').click();
  await button('Add a parameter').click();
  await dialog.getByLabel('Search').fill('bet_river_strength');
  await dialog.getByRole('option').first().click();
  for (const seat of [3, 4, 5, 6]) await field(`Seat ${seat}`).selectOption('station.toml');
  await field('Hands').fill('24000');
  await button('Play a pilot').click();
  await expect(card('Rough estimate')).toContainText(/From [\d,]+ hands/, LONG);
  await page.getByRole('radio', { name: 'Round robin' }).scrollIntoViewIfNeeded();
  await review(app, 'designer');
  await publish(app, 'designer');

  await button('Run').click();
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  await review(app, 'results');
  for (const close of await page.getByRole('button', { name: 'Dismiss' }).all())
    await close.click();
  await publish(app, 'results');
  await page
    .getByRole('region', { name: /^The gauntlet/ })
    .evaluate((section) => section.scrollIntoView());
  await review(app, 'gauntlet');
  await publish(app, 'gauntlet');
  await card('Win rates').evaluate((section) => section.scrollIntoView());
  await review(app, 'results-players');

  await card('Where it wins and loses').getByRole('button', { name: 'Replay' }).first().click();
  await expect(card('Decision')).toBeVisible();
  await review(app, 'hands');
  await app.menu('run.history');
  await review(app, 'history');

  await app.entry('bots/patient_gen3.toml').click();
  await expect(page.getByRole('textbox', { name: /^Text of/ })).toBeFocused();
  await review(app, 'editor');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('"postflop.check_raise_flpo" = 0.5\n"postflop.semi" = 0.5');
  await expect(card('Problems')).toContainText('did you mean');
  for (let left = '" = 0.5'.length; left > 0; left--) await page.keyboard.press('ArrowLeft');
  await app.menu('edit.suggest');
  await expect(page.locator('.suggest-widget.visible')).toContainText('semi_bluff');
  await publish(app, 'editor');
  app.write('bots/patient_gen3.toml', `${BOT}# Changed by another program.\n`);
  await page.keyboard.press('Escape');
  await expect(button('Take its version')).toBeVisible();
  await review(app, 'editor-conflict');
  await app.menu('file.close');
  await button('Don’t save').click();

  await button('Ranges').click();
  const actions = page.getByRole('group', { name: 'Actions' });
  const play = (name) => actions.getByRole('button', { name }).first().click();
  for (const action of ['Raise', 'Call']) await play(action);
  for (const name of ['Kh', '9h', '4c'])
    await button(name).and(page.locator('[aria-pressed]')).click();
  await play('Bet 2.0');
  await page.getByRole('gridcell', { name: /^QJs:/ }).click();
  await button('Refine').click(LONG);
  await button('Stop').waitFor();
  await button('Refine').waitFor(LONG);
  await review(app, 'ranges');
  await publish(app, 'ranges');
  await page.getByRole('radio', { name: 'EV' }).click();
  await button('Refine').waitFor(LONG);
  await review(app, 'ranges-evs');
  await button('All flops…').click();
  await page.getByRole('table', { name: 'Texture' }).waitFor(LONG);
  await review(app, 'flops');
  await button('Close').click();

  await play('Call');
  await button('2s').and(page.locator('[aria-pressed]')).click();
  await page.getByRole('radio', { name: 'Strategy' }).click();
  await button('Solve this spot…').click();
  await page.getByText(/^It needs/).waitFor(LONG);
  await review(app, 'solve-dialog');
  await button('Solve').click();
  await page.getByRole('radio', { name: 'Bot' }).click(LONG);
  await page.getByRole('radio', { name: 'Loss' }).click();
  await page.getByRole('gridcell', { name: /^Q4o:/ }).click();
  await button('Refine').waitFor(LONG);
  await review(app, 'solver');
  await publish(app, 'solver');

  await button('Equity').click();
  await expect(page.getByRole('main').getByRole('status')).toContainText(/Exact|Sampled/);
  await review(app, 'equity');

  await button('Evaluate').click();
  await review(app, 'evaluate');
  await page.getByRole('radio', { name: 'Exploit' }).click();
  await page.getByLabel('Bot', { exact: true }).selectOption('cash_gen1');
  await page.getByLabel('Hands', { exact: true }).fill('60');
  await page.getByLabel('From the street').selectOption('turn');
  await button('Run').click();
  await expect(card('Verdict')).toBeVisible();
  await review(app, 'exploit');

  await button('Settings').click();
  await review(app, 'settings');
});
