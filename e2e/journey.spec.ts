import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { parse } from 'smol-toml';
import { saveThrough } from './support/exports.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus } from './support/sweeps.ts';

const LONG = { timeout: 180_000 };
const PATH = 'postflop.npot_raise_ceiling';
const VALUES = [0.12, 0.135, 0.15, 0.165, 0.18];

test('the example is one click away at the first start', async ({ app, page }) => {
  await app.inspect('first-start');
  await page.getByRole('button', { name: 'Run the example' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('win most?');
  await page.getByRole('button', { name: 'Experiments' }).click();
  await expect(page.getByRole('button', { name: 'Edit as TOML' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Welcome' })).toBeHidden();
});

test('a new user takes a bot from a copy to a tuned one, with reports', async ({ app, page }) => {
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });
  const card = (name) => page.getByRole('region', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const answer = async (name, action) => {
    await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await button(action, dialog).click();
    await expect(dialog).toBeHidden();
  };

  await test.step('copy a bot', async () => {
    await app.entry('bots/cash_gen2_v4.toml').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Duplicate…' }).click();
    await answer('careful', 'Duplicate');
    await expect(page.getByRole('textbox', { name: 'Text of bots/careful.toml' })).toBeFocused();
    await expect(card('Outline')).toContainText('careful');
  });

  await test.step('make a typo, see it marked, and fix it', async () => {
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText('npot_raise_cieling = 0.15\n');
    await expect(card('Problems')).toContainText('did you mean "npot_raise_ceiling"');
    const [mark, word] = [
      page.locator('.squiggly-error'),
      page.locator('.view-lines').getByText('npot_raise_cieling'),
    ];
    await expect(mark).toHaveCount(1);
    const [markBox, wordBox] = [await mark.boundingBox(), await word.boundingBox()];
    expect(Math.hypot(markBox.x - wordBox.x, markBox.y - wordBox.y)).toBeLessThan(5);

    await card('Problems').getByRole('button').click();
    await page.keyboard.press('ControlOrMeta+.');
    await page.getByText('Change to npot_raise_ceiling').waitFor();
    await page.keyboard.press('Enter');
    await expect(mark).toHaveCount(0);
    await expect(card('Outline')).toContainText('npot_raise_ceiling = 0.15');
  });

  await test.step('design a ±20% sweep of the copy, and run it', async () => {
    await button('Experiments').click();
    await button('New sweep').click();
    await answer('ceiling', 'Create');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('ceiling');
    await field('Bot').selectOption('careful.toml');
    await expect(page.getByRole('radio', { name: '±%' })).toBeChecked();
    await expect(field('Percent')).toHaveValue('20');

    // The fix was never saved, so the sweep would be of the bot without it.
    await page.getByRole('note').getByRole('button', { name: 'Save the bot' }).click();
    await expect(page.getByRole('list', { name: 'Preview' }).getByRole('listitem')).toHaveText(
      VALUES.map((value) => (value === 0.15 ? '0.15 (own)' : `${value}`)),
    );
    await field('Hands').fill('6000');
    await field('Gauntlet').selectOption('');
    await button('Run').click();
    await expect(runStatus(app)).toHaveText('Complete', LONG);
  });

  const rows = page.getByRole('grid').locator('tbody tr[aria-rowindex]');
  await expect(rows.locator('td:first-child')).toContainText(VALUES.map(String));
  const exportButton = button('Export');
  const exported = async (item, file) => String(await saveThrough(app, exportButton, item, file));
  const { points, verdict, signature } = JSON.parse(await exported('JSON', 'report.json'));
  expect(points.map(({ values }) => values[PATH])).toEqual(VALUES);
  await expect(card('Verdict')).toContainText(verdict);
  await expect(page.getByRole('main')).toContainText(signature);
  const best = points
    .filter(({ changedHands }) => changedHands > 0)
    .reduce((one, other) => (other.delta > one.delta ? other : one));
  const bestValue = best.values[PATH];
  await rows.nth(VALUES.indexOf(bestValue)).click();
  await expect(card('Selected point')).toContainText(`${PATH} = ${bestValue}`);
  await expect(card('Selected point')).toContainText(best.delta.toFixed(2));

  await test.step('replay a hand that the best point changed, and see the ranges there', async () => {
    await card('Where it wins and loses').getByRole('button', { name: 'Replay' }).first().click();
    await expect(card('Table')).toContainText('Cash Gen 1');
    await expect(card('Decision').locator('code')).toHaveCount(2);
    await button('Last step').click();
    await expect(card('Table')).toContainText(/\+\d/);

    await button('Results').click();
    await button('Compare ranges').click();
    await expect(page.getByText(/[1-9]\d* combos? flips?/)).toBeVisible(LONG);
    await button('Results').click();
  });

  await test.step('save the best point as a bot', async () => {
    await button('Save this point as a bot…').click();
    await button('Save', dialog).click();
    await expect(app.entry('bots/careful_tuned.toml')).toBeVisible();
    const { strategies } = parse(app.read('bots/careful_tuned.toml'));
    expect(strategies.at(-1).params.npot_raise_ceiling).toBe(bestValue);
  });

  await test.step('export the other formats', async () => {
    const csv = csvParse(await exported('CSV', 'report.csv'));
    expect(csv.slice(0, VALUES.length).map(({ delta }) => Number(delta))).toEqual(
      points.map(({ delta }) => expect.closeTo(delta, 3)),
    );
    const [markdown, html] = [
      await exported('Markdown', 'report.md'),
      await exported('Web page', 'report.html'),
    ];
    for (const text of [signature, best.delta.toFixed(2), 'holdem-lab sweep']) {
      expect(markdown).toContain(text);
      expect(html).toContain(text);
    }
    expect(html).toContain('<svg');

    const pdf = await exported('PDF', 'report.pdf');
    expect(pdf).toMatch(/^%PDF-.*%%EOF\s*$/s);
    expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThan(3);
    expect(pdf).toMatch(/\/Title (\(ceiling|<FEFF006300650069006C0069006E0067)/);

    await saveThrough(app, button('Image').first(), 'PNG', 'chart.png');
    const picture = await app.inMain(
      ({ nativeImage }, file) => {
        const png = nativeImage.createFromPath(file);
        return { ...png.getSize(), shades: new Set(png.toBitmap()).size };
      },
      join(app.workspace, 'chart.png'),
    );
    expect(picture).toMatchObject({ width: 1760, height: 720 });
    expect(picture.shades).toBeGreaterThan(50);
  });
});
