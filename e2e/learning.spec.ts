import { lab } from '../test-support/cli.ts';
import { expect, test } from './support/fixture.ts';
import { button, cell } from './support/ranges.ts';

const RUN = `[game]
hands = 300
session_hands = 300
duplicate = false
luck_correction = false
[[players]]
bot = "cash_gen4"
[[players]]
bot = "nit"
count = 5
`;

test('a bot’s read shows in the replayer, and moves its ranges', async ({ app, page }) => {
  app.write('simulations/nits.toml', RUN);
  const run = (...args) => lab([...args, '--json'], { cwd: app.workspace }).json();
  run('run', 'simulations/nits.toml', '--out', 'runs/nits', '--workers', '1');
  await app.entry('runs/nits').click();
  await page
    .getByRole('button', { name: /^Hand \d/ })
    .first()
    .click();
  await page.getByLabel('Hand number').fill('282');
  await page.getByLabel('Hand number').press('Enter');
  await expect(page.getByText('Session 1, hand 282')).toBeVisible();
  await page.getByRole('option', { name: 'learnt_steal' }).click();

  const decision = page.getByRole('region', { name: 'Decision' });
  await expect(decision.locator('code')).toHaveText('learnt_steal');
  const { beliefs } = run('hand', 'runs/nits', '282').decisions.find((one) => one.beliefs);
  const { position, rates } = beliefs.at(-1);
  await decision.getByLabel('Opponent').selectOption(String(position));
  await expect(decision.getByRole('row', { name: rates[2].name })).toContainText(
    `${Math.round(100 * rates[2].value)}%`,
  );
  await app.inspect('beliefs');

  await button(page, 'See every holding here').click();
  const opponents = page.getByRole('button', { name: /^Opponents:/ });
  await expect(opponents).toContainText('As in the hand');
  await expect(cell(page, 'J4o')).toHaveAccessibleName(/Raise/, { timeout: 60_000 });
  await opponents.click();
  await page.getByRole('menuitem', { name: 'Maniac' }).click();
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText('has watched Maniac');
  await expect(cell(page, 'J4o')).not.toHaveAccessibleName(/Raise/);
  await app.inspect('opponents');
});
