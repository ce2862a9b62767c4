import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { lab } from '../test-support/cli.ts';
import { saveThrough } from './support/exports.ts';
import { expect, test } from './support/fixture.ts';
import { runStatus, SWEEP_FILE, sweepText } from './support/sweeps.ts';

const LONG = { timeout: 180_000 };
const HOSTILE_NAMES = ['<img src=x onerror=alert(1)>', '=1+1', 'a"b'];
const PATH = 'postflop.bluff_chance';

const card = (page, name) => page.getByRole('region', { name, exact: true });
const pointRows = (page) => page.getByRole('grid').locator('tbody tr[aria-rowindex]');

async function play(app, file, text) {
  app.write(file, text);
  const { value: path, failure } = await app.call('runs.start', { path: file });
  expect(failure).toBeUndefined();
  await app.entry(path).click();
  return path;
}

test('a sweep of bots with hostile names is explored, saved and exported', async ({
  app,
  page,
}) => {
  const [tuned, ...fillers] = HOSTILE_NAMES.map((name, index) => {
    const parent = index === 0 ? 'cash_gen2_v4' : 'cash_gen1';
    app.write(`bots/${index}.toml`, `name = ${JSON.stringify(name)}\nextends = "${parent}"\n`);
    return `"../bots/${index}.toml"`;
  });
  const path = await play(
    app,
    SWEEP_FILE,
    `name = "Bluffs"\n[game]\nseats = 3\nhands = 3000\n[sweep]\nbot = ${tuned}
seats = ["tuned", ${fillers}]\n[[sweep.parameters]]\npath = "${PATH}"\nvalues = [0, 0.3, 0.65, 1]\n`,
  );
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  const { results, verdict } = (await app.call('runs.get', { path })).value;
  await expect(card(page, 'Verdict')).toContainText(verdict);
  await app.inspect('sweep-results');

  await test.step('only significant deltas are marked, and the table sorts', async () => {
    await page.getByRole('button', { name: 'Delta', exact: true }).click();
    const best = results.points.toSorted((one, other) => other.delta - one.delta);
    await expect(pointRows(page).locator('td:first-child')).toHaveText(
      best.map(({ values }) => String(values[PATH])),
    );
    await expect(pointRows(page).locator('.mark')).toHaveText(
      best.map(({ verdict }) => ({ better: '▲', worse: '▼' })[verdict] ?? ''),
    );
    await page.getByRole('button', { name: 'bluff_chance' }).click();
    await pointRows(page).first().click();
    await page.keyboard.press('ArrowDown');
    await expect(card(page, 'Selected point')).toContainText(`${PATH} = 0.3`);
  });

  await test.step('a chart that changed out of sight is up to date when it is scrolled to', async () => {
    const chart = card(page, 'Win rates').getByRole('img').first();
    for (const row of [2, 1]) {
      await card(page, 'Biggest hands').scrollIntoViewIfNeeded();
      await expect(chart).not.toBeInViewport();
      await pointRows(page).nth(row).dispatchEvent('click');
      await expect(card(page, 'Selected point')).toContainText(results.points[row].name);
      await chart.scrollIntoViewIfNeeded();
      await expect(chart).toContainText(results.points[row].name);
    }
  });

  await test.step('the rows of the diff add up to the delta', async () => {
    const diff = card(page, 'Where it wins and loses');
    await diff.getByRole('radio', { name: 'Street' }).click();
    const sum = async () =>
      (await diff.locator('td:nth-child(2)').allTextContents()).reduce((all, one) => all + +one, 0);
    await expect.poll(sum).toBeCloseTo(results.points[1].delta, 1);
  });

  await test.step('names stay text in tables and tooltips', async () => {
    const rates = card(page, 'Win rates');
    for (const name of HOSTILE_NAMES) await expect(rates.getByRole('table')).toContainText(name);
    await rates.scrollIntoViewIfNeeded();
    await expect(rates.getByRole('img').first()).toContainText('= 0.3');
    const markers = rates.locator('svg path[transform^="matrix"][fill^="#"]');
    const boxes = await Promise.all((await markers.all()).map((marker) => marker.boundingBox()));
    // The first row is the selected point's, and a tooltip's three lines come last.
    const [, ...playerBoxes] = boxes.sort((one, other) => one.y - other.y);
    expect(playerBoxes).toHaveLength(HOSTILE_NAMES.length);
    const tooltipName = async () => (await rates.locator('svg text').allTextContents()).at(-3);
    for (const [row, { x, y, width, height }] of playerBoxes.entries()) {
      await page.mouse.move(x + width / 2, y + height / 2);
      await expect.poll(tooltipName).toBe(results.players[row].name);
    }
    await expect(page.locator('img')).toHaveCount(0);
  });

  await test.step('the saved bot plays exactly as the point did', async () => {
    await page.getByRole('button', { name: 'Save this point as a bot…' }).click();
    const name = page.getByRole('textbox', { name: 'Name' });
    await name.fill('cash_gen1');
    await name.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('exists already');
    await name.fill('=1+1');
    await name.press('Enter');
    await expect(app.entry('bots/=1+1.toml')).toBeVisible();
    const challenge = app
      .read(SWEEP_FILE)
      .replace(/\[\[sweep\.p.*/s, 'challengers = ["../bots/=1+1.toml"]');
    app.write('sweeps/saved.toml', challenge);
    const args = ['sweep', 'sweeps/saved.toml', '--out', '../saved', '--json'];
    const [saved] = lab(args, { cwd: app.workspace }).json().points;
    const { delta, changedHands } = results.points[1];
    expect(changedHands).toBeGreaterThan(0);
    expect(saved).toMatchObject({ name: '=1+1', delta: expect.closeTo(delta, 9), changedHands });
  });

  await test.step('names stay text in the exports', async () => {
    const button = page.getByRole('button', { name: 'Export', exact: true });
    const exported = async (item, file) => String(await saveThrough(app, button, item, file));
    const json = JSON.parse(await exported('JSON', 'report.json'));
    expect(json).toMatchObject({ verdict, signature: results.signature });
    expect(json.players.map(({ name }) => name).slice(1)).toEqual(HOSTILE_NAMES.slice(1));

    const csv = csvParse(await exported('CSV', 'report.csv'));
    expect(csv.slice(0, 4).map(({ delta }) => Number(delta))).toEqual(
      results.points.map(({ delta }) => expect.closeTo(delta, 3)),
    );
    expect(csv.flatMap(Object.values).filter((cell) => cell.startsWith('='))).toEqual([]);

    const markdown = await exported('Markdown', 'report.md');
    expect(markdown).toContain(results.signature);
    expect(markdown.split('```')[0]).not.toMatch(/(?<!\\)<img/);

    const html = await exported('Web page', 'report.html');
    expect(html).toContain('&lt;img src=x onerror=alert(1)&gt;');
    expect(html).not.toMatch(/<img|<script/);

    const image = card(page, 'Win rates').getByRole('button', { name: 'Image' });
    const svg = String(await saveThrough(app, image, 'SVG', 'chart.svg'));
    expect(svg).toMatch(
      /^<svg.*&lt;img src=x.*Win rate \(bb\/100\)|^<svg.*Win rate \(bb\/100\).*&lt;img src=x/s,
    );
  });

  await test.step('a row of the diff and a big win lead to the replayer', async () => {
    const [point, player] = (await app.call('runs.subjects', { path, point: 'point.1' })).value;
    const expectHand = ({ hand }) =>
      expect(page.getByRole('heading', { level: 1 })).toHaveText(
        `Hand ${hand.toLocaleString('en')}`,
      );
    const [street] = point.diff.street;
    const replay = card(page, 'Where it wins and loses')
      .getByRole('row', { name: street.cause })
      .getByRole('button', { name: 'Replay' });
    await replay.press('Enter');
    await expectHand(street.examples[0]);
    await app.menu('screen.results');
    await expect(replay).toBeInViewport();
    await page.getByRole('table', { name: 'Wins' }).getByRole('button').nth(1).press('Enter');
    await expectHand(player.biggestWins[1]);
  });
});

test('a live sweep of 500 points can be sorted, scrolled and paused', async ({ app, page }) => {
  const grid = sweepText(60_000_000, 'Grid').replace('steps = 3', 'steps = 25');
  await play(
    app,
    SWEEP_FILE,
    `${grid}[[sweep.parameters]]\npath = "${PATH}"\npercent = 50\nsteps = 20\n`,
  );
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '501', LONG);
  await expect(page.getByRole('img', { name: /^Points/ })).toContainText(PATH);
  expect(await pointRows(page).count()).toBeLessThan(40);

  await pointRows(page).first().click();
  await page.keyboard.press('End');
  await expect(page.getByRole('row', { selected: true })).toHaveAttribute('aria-rowindex', '501');
  await expect(page.getByRole('row', { selected: true })).toBeInViewport();
  await page.getByRole('button', { name: 'bluff_chance' }).click();
  await expect(pointRows(page).nth(8).getByRole('gridcell').nth(1)).toHaveText('0.325');

  await expect(runStatus(app)).toHaveText('Running');
  await page.keyboard.press('F6');
  await expect(runStatus(app)).toHaveText('Paused');
  await app.inspect('sweep-grid');
});

test('runs of the command line are found, compared and thrown away', async ({ app, page }) => {
  const sweep = (name, out, ...flags) => {
    app.write(SWEEP_FILE, sweepText(1500, name));
    expect(lab(['sweep', SWEEP_FILE, '--out', out, ...flags], { cwd: app.workspace }).status).toBe(
      0,
    );
  };
  sweep('Short', 'runs/short');
  sweep('Long', 'runs/long', '--hands', '3000');
  sweep('Reseeded', '../elsewhere', '--seed', '7');

  await app.answerDialog(app.trash);
  await app.menu('run.open');
  await expect(page.getByRole('listitem').filter({ hasText: 'not a run folder' })).toBeVisible();
  await app.answerDialog(join(app.home, 'elsewhere'));
  await app.menu('run.open');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reseeded');

  const compare = async (...names) => {
    await app.menu('run.history');
    for (const name of names) await page.getByRole('checkbox', { name }).check();
    await page.getByRole('button', { name: 'Compare', exact: true }).click();
    await expect(page.getByRole('article').getByRole('grid')).toHaveCount(2);
  };
  await compare('Short', 'Reseeded');
  await expect(page.getByRole('note')).toContainText('Different deals');
  await compare('Short', 'Long');
  await expect(page.getByRole('note')).toContainText('Same cards in the first 500 deals');
  await app.inspect('run-comparison');

  await app.menu('run.history');
  await app.inspect('run-history');
  await page.getByRole('searchbox').fill('NPOT short');
  await expect(card(page, 'All runs').getByRole('rowheader')).toHaveText(['Short']);
  await page.getByRole('button', { name: 'Move to trash…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Move to trash' }).click();
  await expect(page.getByText('No run matches')).toBeVisible();
  expect(readdirSync(app.trash)).toEqual(['short']);
});

test('a search shows its progress, and its bot can be saved', async ({ app, page }) => {
  const path = await play(
    app,
    SWEEP_FILE,
    `[game]\nseats = 3\nhands = 9600\n[sweep]\nbot = "cash_gen2_v4"\nfillers = ["cash_gen1"]
[[sweep.parameters]]\npath = "${PATH}"\nfrom = 0\nto = 1\n[search]\n`,
  );
  await expect(runStatus(app)).toHaveText('Complete', LONG);
  await expect(page.getByRole('img', { name: /^Search/ })).toContainText('fresh deals');
  await expect(page.getByRole('button', { name: 'Extend…' })).toHaveCount(0);
  await app.inspect('search-results');

  await page.getByRole('button', { name: 'Save the found bot…' }).click();
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await expect(app.entry('bots/cash_gen_2_v4_tuned.toml')).toBeVisible();
  const settingsIn = (file) => app.read(file).slice(app.read(file).indexOf('voting ='));
  expect(settingsIn('bots/cash_gen_2_v4_tuned.toml')).toBe(settingsIn(`${path}/found-bot.toml`));
});
