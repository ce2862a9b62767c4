import { parse } from 'smol-toml';
import { expect, test } from './support/fixture.ts';
import { runStatus } from './support/sweeps.ts';

const LONG = { timeout: 180_000 };

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const previewOf = (scope) => scope.getByRole('list', { name: 'Preview' }).getByRole('listitem');

async function createFile(app, command, name) {
  await app.resize(1280, 800);
  await app.menu(command);
  await field(app.page.getByRole('dialog'), 'Name').fill(name);
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(name);
}

async function pickParameter(page, words, name) {
  await page.getByRole('dialog').getByLabel('Search').fill(words);
  await page.getByRole('dialog').getByRole('option', { name }).first().click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a ±20% sweep is designed, piloted and run, and keeps its comments', async ({ app, page }) => {
  const [file, path] = ['sweeps/mine.toml', 'postflop.npot_raise_ceiling'];
  await createFile(app, 'file.newSweep', 'mine');
  const commented = app.read(file).replace('hands = 10000', 'hands = 9000 # over lunch');
  app.write(file, `# My question.\n\n${commented}`);
  await expect(field(page, 'Hands')).toHaveValue('9000');

  await button(page, `Remove ${path}`).click();
  await expect(button(page, 'Run')).toBeDisabled();
  await button(page, 'Add a parameter').click();
  await expect(page.getByRole('group', { name: /postflop ›/ }).first()).toBeVisible();
  await app.inspect('designer-picker');
  await pickParameter(page, 'npot ceiling', /npot_raise_ceiling/);
  const parameter = page.getByRole('group', { name: path });
  await expect(field(parameter, 'Percent')).toHaveValue('20');
  await field(parameter, 'Steps').fill('3');
  await expect(previewOf(parameter)).toHaveText(['0.2', '0.25 (own)', '0.3']);

  await field(parameter, 'Percent').fill('400');
  await expect(field(parameter, 'Percent')).toHaveAccessibleDescription(/reaches -0.75/);
  await expect(button(page, 'Run')).toBeDisabled();
  await app.screenshot('designer-fault');
  await button(page, 'Undo').click();
  await expect(field(parameter, 'Percent')).toHaveValue('20');

  await field(page, 'Name').fill('a"b <img src=x>');
  await field(page, 'Hands').fill('');
  await field(page, 'Hands').pressSequentially('1200');
  for (let seats = 6; seats > 4; seats--) await button(page, 'Remove a seat').click();
  await field(page, 'Seat 3').selectOption('cash_nl.toml');
  await field(page, 'Seat 4').press('Home');
  await field(page, 'Seat 4').press('ArrowDown');
  await field(page, 'Confirm').uncheck();
  await expect(field(page, 'Gauntlet')).toHaveValue('standard');
  await field(page, 'Gauntlet').selectOption('');

  const estimate = page.getByRole('region', { name: 'Rough estimate' });
  await button(page, 'Play a pilot').click();
  await button(page, 'Cancel the pilot').click();
  await button(page, 'Play a pilot').click();
  await expect(estimate).toContainText(/Time.*(s|min)\s*95% .*±\d.*From [\d,]+ hands/, LONG);
  await field(page, 'Name').scrollIntoViewIfNeeded();
  await app.inspect('designer-sweep');
  await app.resize(1920, 1080);
  await app.screenshot('designer-sweep-wide');

  await button(page, 'Run').click();
  await expect(runStatus(app).first()).toHaveText('Complete', LONG);
  expect(app.read(file)).toBe(`# My question.

name = "a\\"b <img src=x>"

[game]
seats = 4
hands = 1200 # over lunch

[sweep]
mode = "vs_baseline"
bot = "../bots/cash_gen2_v4.toml"
seats = ["tuned", "baseline", "../bots/cash_nl.toml", "baseline"]
confirm = false

[[sweep.parameters]]
path = "${path}"
percent = 20
steps = 3
`);
  const [run] = (await app.call('runs.list')).value;
  const { results } = (await app.call('runs.get', { path: run.path })).value;
  expect(results.points.map(({ values }) => values[path])).toEqual([0.2, 0.25, 0.3]);
});

test('a sweep turns into a comparison of bots and into a search', async ({ app, page }) => {
  const [file, path] = ['sweeps/mine.toml', 'postflop.npot_raise_ceiling'];
  await createFile(app, 'file.newSweep', 'mine');
  await page.getByRole('radio', { name: 'Whole bots' }).click();
  await expect(button(page, 'Run')).toBeDisabled();
  await button(page.getByRole('group', { name: 'Challengers' }), 'Add a bot').click();
  await field(page, 'Challengers 1').selectOption('cash_gen3');
  await expect(button(page, 'Run')).toBeEnabled();
  await app.screenshot('designer-challengers');
  for (let steps = 3; steps > 0; steps--) await button(page, 'Undo').click();
  await expect(button(page, 'Save')).toBeDisabled();

  await page.getByRole('radio', { name: 'Search' }).click();
  await button(page, 'Add a table').click();
  await field(page, 'To').fill('0.4');
  await button(page, 'Play a pilot').click();
  const estimate = page.getByRole('region', { name: 'Rough estimate' });
  await expect(estimate).toContainText(/Time.*From [\d,]+ hands/, LONG);
  await field(page, 'Ante').fill('5');
  await expect(estimate).toContainText('The design has changed');
  await app.inspect('designer-search');
  await button(page, 'Save').click();
  await expect.poll(() => parse(app.read(file)).search?.tables).toHaveLength(2);
  expect(parse(app.read(file)).sweep.parameters).toEqual([{ path, to: 0.4 }]);
});

test('a simulation is designed, and broken TOML leads to the editor', async ({ app, page }) => {
  const file = 'simulations/mine.toml';
  await createFile(app, 'file.newSimulation', 'mine');
  const player = (number) => page.getByRole('group', { name: `Player ${number}` });
  await field(player(1), 'Name').fill('=1+1');
  await button(player(1), 'Override a parameter').click();
  await pickParameter(page, 'npot ceiling', /npot_raise_ceiling/);
  await field(player(1), 'postflop.npot_raise_ceiling').fill('0.4');
  await button(page, 'Add a player').click();
  await field(player(3), 'Bot').selectOption('flock_bot');
  await field(player(3), 'Count').fill('4');
  await expect(page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(10);
  await field(page, 'Precision').fill('2.5');
  await field(page, 'Rake cap').fill('300');
  await expect(field(page, 'Rake cap')).toHaveAccessibleDescription(/no effect/);
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('rake_cap');
  await page.getByRole('list', { name: 'Seats' }).scrollIntoViewIfNeeded();
  await app.inspect('designer-simulation');

  await app.menu('file.save');
  await expect
    .poll(() => parse(app.read(file)))
    .toEqual({
      game: { hands: 10_000, rake_cap: 300 },
      stop: { precision: 2.5 },
      players: [
        {
          bot: '../bots/cash_gen2_v4.toml',
          count: 3,
          name: '=1+1',
          overrides: { 'postflop.npot_raise_ceiling': 0.4 },
        },
        { bot: '../bots/cash_gen1.toml', count: 3 },
        { bot: 'flock_bot', count: 4 },
      ],
    });

  const outside = await app.call('designer.pilot', { path: '../mine.toml', text: app.read(file) });
  expect(outside.failure.message).toContain('outside the workspace');

  app.write(file, '[game\nhands = 1\n');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    `${file}:1:6: invalid TOML: the heading lacks its closing "]"`,
  );
  await app.inspect('designer-broken');
  await button(page, 'Mend it in the editor').click();
  await expect(page.getByRole('list', { name: 'Open files' })).toContainText('mine');
});

test('what the fields show is what is played, once', async ({ app, page }) => {
  const file = 'sweeps/mine.toml';
  const text = `[game]
seats = 2
ante = 25 # as at the club
hands = 200

[sweep]
bot = "cash_gen1"
baseline = "always_call"
confirm = false

[[sweep.parameters]]
path = "postflop.weight"
values = [0, 1, 3]
`;
  const choose = (name) => page.getByRole('radio', { name, exact: true }).click();
  const runs = async () => (await app.call('runs.list')).value;
  app.write(file, text);
  await app.resize(900, 560);
  await app.entry(file).click();

  await test.step('another choice and back loses nothing', async () => {
    for (const name of ['Tournaments', 'Cash', 'Round robin', 'Search', 'Against a baseline']) {
      await choose(name);
    }
    for (const name of ['Steps', 'List', 'Whole bots', 'Parameter values']) await choose(name);
    await expect(field(page, 'Values')).toHaveValue('0, 1, 3');
    await expect(button(page, 'Save')).toBeDisabled();
  });

  await test.step('the smallest window cuts nothing off', async () => {
    const overflows = (main) =>
      [...main.querySelectorAll('.scrolling, .card > *')].some(
        (part) => part.scrollWidth > part.clientWidth,
      );
    expect(await page.getByRole('main').evaluate(overflows)).toBe(false);
    await page.getByRole('radio', { name: 'Search' }).scrollIntoViewIfNeeded();
    await app.screenshot('designer-small');
  });

  await test.step('a field that cannot be played refuses the run, and says why', async () => {
    await field(page, 'Values').fill('');
    await page.keyboard.press('F5');
    await expect(page.getByRole('region', { name: /Notifications/ })).toContainText('"values"');
    await app.screenshot('designer-refused');
    await page.keyboard.type('0, 2');
  });

  await test.step('a key that is erased and typed again stays where it was', async () => {
    await field(page, 'Ante').fill('');
    await page.keyboard.type('30');
    await app.menu('file.save');
    await expect.poll(() => app.read(file)).toBe(text.replace('25', '30').replace('1, 3', '2'));
  });

  await test.step('an erased field is played as its default, without leaving it', async () => {
    await field(page, 'Ante').fill('');
    await page.keyboard.press('F5');
    await expect(runStatus(app).first()).toHaveText('Complete', LONG);
    const [{ path }] = await runs();
    expect(JSON.parse(app.read(`${path}/run.json`)).experiment.game.ante).toBe(0);
  });

  await test.step('a double click starts one run', async () => {
    await app.entry(file).click();
    await button(page, 'Run').dblclick();
    await expect(runStatus(app).first()).toHaveText('Complete', LONG);
    expect(await runs()).toHaveLength(2);
  });
});
