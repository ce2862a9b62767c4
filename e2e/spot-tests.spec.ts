import { expect, test } from './support/fixture.ts';
import { button, cell } from './support/ranges.ts';

test('a decision saved from the heatmap is checked as the bot is typed', async ({ app, page }) => {
  await app.resize(1280, 800);
  app.write('bots/mine.toml', 'extends = "cash_gen3"\n');
  await app.entry('bots/mine.toml').click({ button: 'right' });
  await page.getByRole('menuitem', { name: /Ranges/ }).click();
  await cell(page, 'AA').click();
  await page.locator('.combo .summary').first().click();
  const dialog = page.getByRole('dialog');
  for (const words of ['raises at least 90%', 'never folds']) {
    await button(page, 'Save as a test…').click();
    await expect(dialog.getByRole('textbox')).toHaveValue('raises at least 90%');
    await dialog.getByRole('textbox').fill('raises often');
    await page.keyboard.press('Enter');
    await expect(dialog).toContainText('is unclear');
    await dialog.getByRole('textbox').fill(words);
    await app.screenshot('save-as-test');
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  }
  expect(app.read('tests/mine.toml')).toContain('bot = "../bots/mine.toml"');

  await app.menu('screen.editor');
  await app.entry('bots/mine.toml').click();
  const tests = page.getByRole('main').getByRole('region', { name: 'Tests' });
  await expect(tests).toContainText('2 passed, 0 failed');
  await page.getByRole('textbox', { name: 'Text of bots/mine.toml' }).press('ControlOrMeta+End');
  await page.keyboard.insertText('strategies = [{ type = "always_call" }]');
  await expect(tests).toContainText('1 passed, 1 failed');
  await expect(tests).toContainText(/Expected: raises at least 90%\s*Actual: raises 0%/);
  await app.inspect('spot-tests');
  await tests.getByRole('button').first().click();
  await expect(page.getByRole('textbox', { name: 'Text of tests/mine.toml' })).toBeFocused();
  await expect(tests).toContainText('2 passed, 0 failed');
});
