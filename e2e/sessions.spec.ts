import { expect, test } from './support/fixture.ts';
import { runStatus } from './support/sweeps.ts';

const SWEEP = `name = "Sessions"
[game]
seats = 2
hands = 12_000
duplicate = false
luck_correction = false
[sweep]
bot = "nit"
challengers = ["shifter"]
baseline = "always_fold"
`;

test('sessions are set in the designer, and charted in the results', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  app.write('sweeps/sessions-of-nit.toml', SWEEP);
  await app.entry('sweeps/sessions-of-nit.toml').click();
  await page.getByLabel('Session hands').fill('1000');
  await page.getByLabel('Session hands').blur();
  await button('Run').click();
  await expect(runStatus(app)).toHaveText('Complete', { timeout: 120_000 });

  const chart = page.getByRole('img', { name: /^Through the session/ });
  await chart.scrollIntoViewIfNeeded();
  await expect(chart).toContainText('Win rate (bb/100)');
  await page.getByRole('radio', { name: 'Delta', exact: true }).check();
  await expect(chart).toContainText('Delta (bb/100)');
  await app.inspect('sessions');
});
