import { TINY_TRAINING } from '../test-support/training.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus } from './support/sweeps.ts';

test('a training is run from the editor, charted, and its bot saved', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  app.write('training/tiny.toml', TINY_TRAINING.replace('lanes = 2', 'lanes = 1'));
  await app.entry('training/tiny.toml').click();
  await button('Run').click();
  await expect(runStatus(app)).toHaveText('Complete', { timeout: 120_000 });
  await expect(page.getByRole('group', { name: 'Measures' }).getByRole('row')).toHaveCount(9);
  await app.inspect('training');

  await button('Save the trained bot…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(app.entry('bots/tiny_trained.toml')).toBeVisible();
  const { value: broken } = await app.call('workspace.broken');
  expect(broken).toEqual({});
});
