import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { formatInterval, formatSigned } from '../engine/reports/numbers.ts';
import { lab, projectRoot } from '../test-support/cli.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus, SWEEP_FILE, sweepText } from './support/sweeps.ts';

const LONG = { timeout: 180_000 };
const BUNDLED = readFileSync(join(projectRoot, 'configs/sweeps/tournament.toml'), 'utf8');

async function openInDesigner(app, text) {
  await app.resize(1280, 800);
  app.write(SWEEP_FILE, text);
  await app.entry(SWEEP_FILE).click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Open in Experiments' }).click();
}

test("the bundled tournament sweep shows the command line's numbers, and replays", async ({
  app,
  page,
}) => {
  const main = page.getByRole('main');
  const command = (...args) => lab([...args, '--json'], { cwd: app.workspace }).json();
  await openInDesigner(app, BUNDLED);
  await main.getByRole('textbox', { name: 'Tournaments', exact: true }).fill('36');
  await main.getByLabel('Gauntlet', { exact: true }).selectOption('');
  await main.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(runStatus(app)).toHaveText('Complete', LONG);

  const { points, signature, hands } = command(
    'sweep',
    SWEEP_FILE,
    '--workers',
    '1',
    '--out',
    '../cli',
  );
  expect(hands).toBe(36);
  await expect(main).toContainText(signature);
  for (const { delta, deltaCi95 } of points) {
    const name = `${formatSigned(delta)} ${formatInterval(deltaCi95)}`;
    await expect(main.getByRole('row', { name }).first()).toBeVisible();
  }
  await expect(main.getByRole('row', { name: /^Prize share/ })).toContainText('16.7%');
  await expect(main).not.toContainText('bb/100');
  await app.inspect('tournament-results');
  await main.getByRole('table', { name: 'Wins' }).scrollIntoViewIfNeeded();
  await app.screenshot('tournament-places');

  const { point, rule } = command('diff', '../cli');
  const [{ tournament, hand }] = rule[0].examples;
  const address = [`${hand}`, '--tournament', `${tournament}`, '--point', `${point}`];
  const { decisions, parting } = command('hand', '../cli', ...address);
  await main
    .getByRole('button', { name: /Replay/ })
    .first()
    .click();
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText(`Tournament ${tournament}, hand ${hand}`);
  await expect(page.getByRole('region', { name: 'Decision' }).locator('code')).toHaveText([
    decisions[parting.actionIndex].choice.rule,
    parting.referenceRule,
  ]);
  await expect(page.getByRole('region', { name: 'Table' })).toContainText('Prizes 65, 35');
  await app.inspect('tournament-replay');

  await page.getByRole('button', { name: 'See every holding here' }).click();
  await expect(main.getByRole('button', { name: /prizes 65\/35/ })).toBeVisible();
  await expect(main.getByRole('button', { name: /^All-in.*%/ }).first()).toBeVisible();
  await app.screenshot('tournament-ranges');
});

test('the designer turns a cash sweep into tournaments, and back', async ({ app, page }) => {
  const main = page.getByRole('main');
  const field = (name) => main.getByRole('textbox', { name, exact: true });
  await openInDesigner(app, sweepText(300));
  await main.getByRole('radio', { name: 'Tournaments' }).click();
  await expect(field('Big blind')).toHaveCount(0);
  await field('Payouts').fill('30, 70');
  await expect(field('Payouts')).toHaveAccessibleDescription(/place 2 pays more/);
  await field('Payouts').fill('70, 30');
  await main.getByRole('button', { name: 'Add a row' }).click();
  await field('Big blind').fill('40');
  await expect(main.getByRole('button', { name: 'Run', exact: true })).toBeEnabled();
  await app.inspect('tournament-designer');
  await main.getByRole('button', { name: 'Save', exact: true }).click();
  const saved = () => parse(app.read(SWEEP_FILE));
  await expect
    .poll(() => saved().tournament)
    .toEqual({ payouts: [70, 30], levels: [{ big_blind: 40 }] });
  expect(saved().game).toEqual({ seats: 3 });

  await main.getByRole('radio', { name: 'Cash' }).click();
  await expect(field('Hands')).toBeVisible();
  await expect(field('Payouts')).toHaveCount(0);
});
