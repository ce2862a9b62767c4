import { lab } from '../test-support/cli.ts';
import { saveThrough } from './support/exports.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus } from './support/sweeps.ts';

const LONG = { timeout: 240_000 };
const PANEL = `name = "Two tables"\nhands = 900
[[tables]]\nname = "Folders"\nopponents = ["always_fold"]\nseats = 3
[[tables]]\nname = "Raisers"\nopponents = ["always_raise"]\nseats = 3\nstack_bb = 60`;
const SWEEP = `name = "Wider opens"
[game]\nseats = 3\nhands = 600
[sweep]\nbot = "cash_gen1"\nbaseline = "always_fold"
[[sweep.parameters]]\npath = "preflop.open_button"\nvalues = ["10%", "100%"]`;

const partsOf = (page) => ({
  button: (name) => page.getByRole('button', { name, exact: true }),
  card: (name) => page.getByRole('region', { name, exact: true }),
});

test("a sweep's winner goes through the gauntlet, and the report shows the matrix", async ({
  app,
  page,
}) => {
  const { button, card } = partsOf(page);
  app.write('panels/two.toml', PANEL);
  app.write('sweeps/wider.toml', SWEEP);
  await app.entry('sweeps/wider.toml').click();
  await page.getByLabel('Gauntlet', { exact: true }).selectOption('../panels/two.toml');
  await button('Run').click();
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  await expect(card('Verdict')).toContainText(
    /100% is better .* The gauntlet: mixed; .* worse at Raisers .* better at Folders/,
  );
  await app.inspect('sweep-gauntlet');

  const report = String(await saveThrough(app, button('Export'), 'Web page', 'report.html'));
  expect(report).toMatch(
    /<h2>The gauntlet of .*<svg.*Raisers.*<\/svg>.*<td>Raisers<\/td>.*>worse<.*<td>Pooled</s,
  );

  await test.step('one click plays the standard panel', async () => {
    await button('Run the gauntlet').click();
    await expect(card('Verdict')).toContainText('14 tables of "Standard panel"');
    await button('Cancel').click();
    await expect(runStatus(app)).toHaveText('Stopped');
  });

  await test.step('a table opens its diff and its hands', async () => {
    await page.getByRole('complementary', { name: 'Workspace' }).getByText('Wider opens').click();
    await button('Raisers').click();
    await expect(page.getByRole('heading', { name: 'At Raisers' })).toBeVisible();
    await card('Where it wins and loses').getByRole('button', { name: 'Replay' }).first().click();
    await expect(card('Table')).toContainText('Always raise');
    await button('See every holding here').click();
    await expect(
      page.getByRole('button', { name: /^Bot: Cash Gen 1 with preflop.open_button = 100%/ }),
    ).toBeVisible();
    await expect(page.getByTitle('Set up the table')).toContainText('3 seats, 60 BB');
  });
});

test('a sweep is moved to a panel and back, and shows a matrix there', async ({ app, page }) => {
  const { button, card } = partsOf(page);
  app.write('panels/two.toml', PANEL);
  app.write('sweeps/wider.toml', SWEEP);
  await app.entry('sweeps/wider.toml').click();
  const panel = page.getByLabel('Panel', { exact: true });
  await panel.selectOption('../panels/two.toml');
  await expect(page.getByLabel('Big blind', { exact: true })).toBeHidden();
  await panel.selectOption('');
  await expect(button('Save')).toBeDisabled();
  await panel.selectOption('../panels/two.toml');
  await button('Run').click();
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  await expect(card('Points').getByRole('img').first()).toContainText('Pooled');
  await expect(card('Points').getByRole('row', { name: /^100%/ })).toContainText(/Raisers.*mixed/);
  await app.inspect('panel-sweep');
});

test('a gauntlet and a league are started from their form, as the command line plays them', async ({
  app,
  page,
}) => {
  const { button, card } = partsOf(page);
  const signatureOf = (line) =>
    lab([...line.split(' '), '--json'], { cwd: app.home }).json().signature;
  await app.menu('screen.evaluate');
  await page.getByLabel('Bot', { exact: true }).selectOption('cash_gen1');
  await page.getByLabel('Baseline').selectOption('nit');
  await page.getByLabel('Hands at each table').fill('1.5');
  await button('Run').click();
  await expect(page.getByRole('alert')).toContainText(
    'Hands at each table: "1.5" is not a whole number',
  );
  await app.inspect('evaluate');
  await page.getByLabel('Hands at each table').fill('180');
  await button('Run').dblclick();
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  expect((await app.call('runs.list')).value).toHaveLength(1);
  await expect(page.getByRole('main')).toContainText(
    signatureOf('gauntlet cash_gen1 --against nit --hands 180'),
  );
  await app.inspect('gauntlet');

  await app.menu('screen.evaluate');
  await page.getByRole('radio', { name: 'League' }).click();
  await page.getByLabel('cash_gen3', { exact: true }).uncheck();
  await page.getByLabel('random', { exact: true }).check();
  await page.getByLabel('Hands for each bot').fill('1,200');
  await button('Run').click();
  await expect(card('Ranking')).toBeVisible(LONG);
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  await expect(page.getByRole('main')).toContainText(
    signatureOf('league cash_gen1 cash_gen2_v4 random --seats 6 --hands 1200'),
  );
  await app.inspect('league');
  await card('Pairs').getByRole('cell').getByRole('button').first().click();
  await expect(card('Biggest hands')).toBeVisible();
});
