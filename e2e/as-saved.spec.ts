// The app plays what the user sees: files as they are saved, and the bots that they name.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixture.ts';
import { runStatus } from './support/sweeps.ts';

const LONG = { timeout: 180_000 };
const duel = (bot, hands = 20) =>
  `[game]\nhands = ${hands}\n[[players]]\nbot = "${bot}"\n[[players]]\nbot = "always_fold"\n`;
const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('region', { name, exact: true });

async function run(app, file) {
  await app.menu('screen.experiments');
  await app.entry(file).click();
  await expect(app.page.getByRole('main')).toContainText(file);
  await button(app.page, 'Run').click();
}

test('an edited plug-in plays as it is saved, and leaves other runs alone', async ({
  app,
  page,
}) => {
  const [plugin, part] = ['own.mjs', 'part.mjs'].map((name) => join(app.home, name));
  writeFileSync(
    plugin,
    `import { move } from './part.mjs';
    export default (lab) => lab.registerStrategy({ type: 'own', summary: 'A test.', parameters: {},
      create: () => ({ isApplicable: () => true, policy: () => lab.always(move(lab), 'it') }) });`,
  );
  writeFileSync(part, 'export const move = (lab) => lab.raiseTo(300);');
  app.write('bots/own.toml', '[[strategies]]\ntype = "own"');
  app.write('simulations/own.toml', duel('../bots/own.toml'));
  app.write('simulations/other.toml', duel('always_raise'));
  for (const answer of [plugin, 'Load Plug-in']) await app.answerDialog(answer);
  await app.call('plugins.add');
  await run(app, 'simulations/own.toml');
  await expect(card(page, 'Verdict')).toContainText('own scores +75.00', LONG);

  writeFileSync(part, 'export const move = (lab) => lab.FOLD;');
  await run(app, 'simulations/other.toml');
  await expect(card(page, 'Verdict')).toContainText('Always raise scores +75.00', LONG);
  await app.answerDialog('Load Plug-in');
  await run(app, 'simulations/own.toml');
  await expect(card(page, 'Verdict')).toContainText('own scores 0.00', LONG);

  writeFileSync(part, '\nexport const = 1;');
  await app.answerDialog('Load Plug-in');
  await run(app, 'simulations/own.toml');
  await expect(page.getByText(/part.mjs:2:14: .*syntax error/).first()).toBeVisible();
});

test('examples play the workspace’s bots, and a bare name with an edited copy is mended', async ({
  app,
  page,
}) => {
  expect(app.read('sweeps/example.toml')).toContain('bot = "../bots/cash_gen2_v4.toml"');
  app.write('bots/always_call.toml', 'name = "Mine"\n[[strategies]]\ntype = "always_raise"');
  app.write('simulations/old.toml', duel('always_call'));
  await run(app, 'simulations/old.toml');
  await button(page.getByRole('dialog'), 'Use my copy').click();
  await expect(card(page, 'Verdict')).toContainText('Mine scores +75.00', LONG);
  await expect(page.getByRole('main')).toContainText(/Blinds50\/100.*Ante0Rake0%/);
});

test('a rename offers to update the files that refer to the bot, and a trashed one marks them', async ({
  app,
  page,
}) => {
  app.write('bots/mine.toml', 'name = "mine"\nextends = "random"\n');
  app.write('simulations/duel.toml', duel('../bots/mine.toml'));
  await app.entry('simulations/duel.toml').waitFor();
  await app.entry('bots/mine.toml').focus();
  await page.keyboard.press('F2');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('simulations/duel.toml');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('yours');
  await button(dialog, 'Rename').click();
  await expect.poll(() => app.read('simulations/duel.toml')).toContain('../bots/yours.toml');
  expect(app.read('bots/yours.toml')).toContain('name = "yours"');
  await expect(app.entry('bots/yours.toml')).toBeFocused();

  await page.keyboard.press('Delete');
  await button(dialog, 'Move to trash').click();
  await expect(
    app.entry('simulations/duel.toml').getByRole('img', { name: 'Broken' }),
  ).toBeVisible();
});

test('a file that was rewritten as Latin-1 can be saved under another name', async ({
  app,
  page,
}) => {
  app.write('bots/mine.toml', 'extends = "random"\n');
  await app.entry('bots/mine.toml').click();
  await expect(page.getByRole('textbox', { name: 'Text of bots/mine.toml' })).toBeFocused();
  await page.keyboard.insertText('# Kept.\n');
  writeFileSync(join(app.workspace, 'bots/mine.toml'), Buffer.from('# é\n', 'latin1'));
  await app.answerDialog(join(app.workspace, 'bots/saved.toml'));
  await button(page, 'Save as…').click();
  await expect(app.entry('bots/saved.toml')).toBeVisible();
  expect(readFileSync(join(app.workspace, 'bots/saved.toml'), 'utf8')).toContain('# Kept.');
});

test('the range viewer keeps the line and board, and a tried value never hides the file', async ({
  app,
  page,
}) => {
  const actions = page.getByRole('group', { name: 'Actions' });
  const line = page.getByRole('list', { name: 'Line' });
  app.write('bots/mine.toml', 'extends = "cash_gen1"\n');
  await app.menu('screen.ranges');
  await app.entry('bots/mine.toml').click();
  await actions.getByRole('button', { name: 'Raise' }).first().dblclick();
  await expect(line.getByRole('listitem')).toHaveCount(2);
  await actions.getByRole('button', { name: 'Call' }).click();
  for (const name of ['Kh', '9h', '4c'])
    await button(page, name).and(page.locator('[aria-pressed]')).click();
  await line.getByRole('button').first().click();
  await actions.getByRole('button', { name: 'Call' }).click();
  await expect(line.getByRole('listitem')).toHaveCount(4);
  await line.getByRole('button').nth(2).click();
  await expect(page.locator('[aria-pressed=true]')).toHaveCount(3);
  await button(page, 'Keep these').click();

  await page.getByRole('radio', { name: 'Parameters' }).click();
  await page.getByLabel('Search the parameters').fill('blind_open_size');
  await page.getByLabel('blind_open_size').fill('5');
  await expect(page.getByText('Changed', { exact: true })).toHaveAttribute(
    'title',
    'mine with preflop.blind_open_size = 5',
  );
  app.write('bots/mine.toml', 'extends = "cash_gen1"\n[overrides]\n"preflop.blind_open_size" = 4');
  await expect(page.getByLabel('blind_open_size')).toHaveValue('4');

  await page.getByTitle('Set up the table').click();
  await page.getByLabel('BB', { exact: true }).fill('0');
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog')).toContainText('The stack of BB, in chips:');
  await button(page, 'Cancel').click();

  await test.step('a hand from a file opens the bot that was chosen', async () => {
    const hand = join(app.home, 'hands.phh');
    writeFileSync(
      hand,
      `variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [200, 200]
actions = ["d dh p1 AsKs", "d dh p2 7h2c", "p2 f"]`,
    );
    await app.answerDialog(hand);
    await app.menu('hand.open');
    await page.getByRole('listbox', { name: 'Steps' }).getByText(/fold/i).click();
    await button(page, 'See what a bot does here').click();
    await expect(button(page, 'Bot: mine')).toBeVisible();
  });
});

test('painting over a pasted hand can be undone', async ({ app, page }) => {
  await app.menu('screen.equity');
  const range = page.getByLabel('Player 1’s range');
  await range.fill('AhKh');
  await page.getByRole('gridcell', { name: /^AKs:/ }).click();
  await expect(range).toHaveValue('AKs');
  await button(page, 'Undo').click();
  await expect(range).toHaveValue('AhKh');
  await expect(runStatus(app)).toContainText(/Exact|Sampled/, LONG);
});
