import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from './support/fixture.ts';
import type { LabApp } from './support/lab-app.ts';

const BOT = 'bots/mine.toml';
const BOT_TEXT = 'name = "Mine"\nextends = "cash_gen2_v4"\n\n[overrides]\n';

const lines = (app: LabApp) => app.page.locator('.view-lines');
const panel = (app: LabApp, name: string) => app.page.getByRole('region', { name });
const tab = (app: LabApp, path: string) =>
  app.page.getByRole('list', { name: 'Open files' }).getByTitle(path);
const press = (app: LabApp, name: string) =>
  app.page.getByRole('button', { name, exact: true }).click();

async function openAtEnd(app: LabApp, path: string) {
  await app.entry(path).click();
  await expect(app.page.getByRole('textbox', { name: `Text of ${path}` })).toBeFocused();
  await app.page.keyboard.press('ControlOrMeta+End');
}

async function append(app: LabApp, path: string, comment: string) {
  await openAtEnd(app, path);
  await app.page.keyboard.insertText(comment);
  await expect(tab(app, path)).toContainText('(unsaved)');
}

async function acceptSuggestion(app: LabApp, typed: string, label: string) {
  await app.page.keyboard.type(typed);
  await expect(app.page.locator('.suggest-widget.visible .focused')).toContainText(label);
  await app.page.keyboard.press('Tab');
}

test('a typo is marked and mended, and names are completed and explained', async ({
  app,
  page,
}) => {
  await app.resize(1280, 800);
  app.write(BOT, BOT_TEXT);
  await openAtEnd(app, BOT);
  await page.keyboard.insertText('"postflop.npot_raise_cieling" = 0.35\n');
  await expect(panel(app, 'Problems')).toContainText('did you mean "postflop.npot_raise_ceiling"');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await panel(app, 'Problems').getByRole('button').click();
  await app.inspect('editor-typo');
  await page.keyboard.press('ControlOrMeta+.');
  await page.getByText('Change to "postflop.npot_raise_ceiling"').waitFor();
  await app.screenshot('editor-quick-fix');
  await page.keyboard.press('Enter');
  await expect(panel(app, 'Problems')).toContainText('None');
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
  await expect(panel(app, 'Outline')).toContainText(/npot_raise_ceiling = 0.35\s*overridden\s*was/);

  await panel(app, 'Outline').getByRole('button', { name: 'npot_raise_ceiling' }).click();
  await page.keyboard.press('F1');
  await expect(page.locator('.monaco-hover:visible')).toContainText(/from 0 to 1.*Default/s);
  await app.inspect('editor-hover');
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('"steal.fold');
  await expect(page.locator('.suggest-widget.visible')).toContainText('steal.fold_is_not');
  await app.inspect('editor-completion');
  await acceptSuggestion(app, '_is', 'steal.fold_is_not_applicable');
  await acceptSuggestion(app, 'f', 'false');
  await page.keyboard.press('ControlOrMeta+S');
  const mended = `${BOT_TEXT}"postflop.npot_raise_ceiling" = 0.35\n"steal.fold_is_not_applicable" = false`;
  await expect.poll(() => app.read(BOT)).toBe(mended);

  await test.step('each tab has its own history, and the Edit menu reaches it', async () => {
    await page.keyboard.insertText(' # mine');
    await append(app, 'sweeps/example.toml', '# other');
    await page.keyboard.press('ControlOrMeta+PageUp');
    await expect(lines(app)).toContainText('# mine');
    await app.menu('edit.undo');
    await expect(lines(app)).not.toContainText('# mine');
    await app.menu('edit.redo');
    await expect(lines(app)).toContainText('# mine');
    await app.menu('edit.selectAll');
    await expect(page.locator('.selected-text').first()).toBeVisible();
    const edit = (action) =>
      app.inMain(
        ({ BrowserWindow }, action) => BrowserWindow.getAllWindows()[0].webContents[action](),
        action,
      );
    await edit('cut');
    await expect(lines(app)).toHaveText('');
    await edit('paste');
    await expect(lines(app)).toContainText('# mine');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('textbox', { name: `Text of ${BOT}` })).not.toBeFocused();
    await app.menu('file.saveAll');
    await expect.poll(() => app.read('sweeps/example.toml')).toContain('# other');
  });

  await test.step('a fault in another file leads there, and F5 saves and runs', async () => {
    app.write('bots/broken.toml', 'extends = "always_call"\nvoting = "randm"\n');
    app.write('simulations/duel.toml', '[[players]]\nbot = "../bots/broken.toml"\ncount = 2\n');
    await openAtEnd(app, 'simulations/duel.toml');
    await panel(app, 'Problems').getByRole('button', { name: 'bots/broken.toml, line 2' }).click();
    await expect(page.locator('.squiggly-error')).toHaveCount(1);
    app.write('bots/broken.toml', 'extends = "always_call"\n');
    await expect(lines(app)).not.toContainText('randm');
    await openAtEnd(app, 'simulations/duel.toml');
    await acceptSuggestion(app, '[ga', '[game]');
    await page.keyboard.insertText('\n');
    await acceptSuggestion(app, 'hand', 'hands');
    await expect(page.locator('.suggest-widget.visible')).toContainText('10000');
    await page.keyboard.type('100\n');
    await expect(panel(app, 'Problems')).toContainText('None');
    await page.keyboard.press('F5');
    await expect
      .poll(async () => (await app.call('runs.list')).value)
      .toMatchObject([{ status: 'complete', hands: 100 }]);
  });
});

test('unsaved work survives a crash, and is never dropped without asking', async ({ app }) => {
  app.write(BOT, BOT_TEXT);
  await append(app, BOT, '# first');
  const drafts = () =>
    readdirSync(join(app.home, 'profile'), { recursive: true }).filter((path) =>
      /^drafts.*json$/.test(path),
    );
  await expect.poll(drafts).toHaveLength(1);
  const closed = app.electron.waitForEvent('close');
  app.electron.process().kill('SIGKILL');
  await closed;
  await app.launch();
  await press(app, 'Show');
  await expect(lines(app)).toContainText('# first');
  expect(app.read(BOT)).toBe(BOT_TEXT);

  const { page } = app;
  const closeWindow = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  const unanswered = () => app.inMain(() => globalThis.dialogAnswers.length);
  const other = join(app.home, 'other');
  mkdirSync(other);

  await test.step('cancelling keeps the tab, the window, the workspace and the file', async () => {
    await app.menu('file.close');
    await press(app, 'Cancel');
    await app.answerDialog('Cancel');
    await closeWindow();
    await app.answerDialog(other);
    await app.answerDialog('Cancel');
    await app.menu('workspace.open');
    await expect.poll(unanswered).toBe(0);
    await app.entry(BOT).press('Delete');
    await expect(page.getByRole('dialog')).toContainText('without its unsaved changes');
    await press(app, 'Cancel');
    await expect(tab(app, BOT)).toContainText('(unsaved)');
  });

  const renamed = 'bots/renamed.toml';
  await test.step('the changes follow a rename, and a change on disk is not overwritten', async () => {
    await app.entry(BOT).press('F2');
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('renamed');
    await press(app, 'Rename');
    await expect(tab(app, renamed)).toContainText('(unsaved)');
    await expect(tab(app, BOT)).toBeHidden();
    app.write(renamed, `${BOT_TEXT}# theirs`);
    await expect(page.getByRole('main')).toContainText('Another program has changed this file');
    await app.inspect('editor-conflict');
    await app.answerDialog('Save');
    await closeWindow();
    await expect(page.getByText('Not everything was saved.').first()).toBeVisible();
    await app.menu('file.save');
    await expect(page.getByRole('dialog')).toContainText(`Overwrite ${renamed}?`);
    expect(app.read(renamed)).toBe(`${BOT_TEXT}# theirs`);
    await press(app, 'Overwrite');
    await expect.poll(() => app.read(renamed)).toBe(`${BOT_TEXT}# first`);
  });

  await append(app, renamed, ' unwanted');
  await app.menu('file.close');
  await press(app, 'Don’t save');
  await expect(page.getByRole('heading', { name: 'No file is open' })).toBeVisible();
  await append(app, renamed, ' and last');
  await app.answerDialog(other);
  await app.answerDialog('Save');
  await app.menu('workspace.open');
  await expect(page.getByRole('heading', { name: 'other', exact: true })).toBeVisible();
  expect(app.read(renamed)).toBe(`${BOT_TEXT}# first and last`);
  expect(drafts()).toEqual([]);
});

test('a plug-in runs only once it is approved, and then works like a built-in', async ({ app }) => {
  const plugin = join(app.home, 'pot-odds.mjs');
  copyFileSync('examples/plugin/pot-odds.mjs', plugin);
  copyFileSync('examples/plugin/bot.toml', join(app.workspace, BOT));
  const add = async (file: string, answer: string) => {
    await app.answerDialog(file);
    await app.answerDialog(answer);
    await press(app, 'Add plug-in…');
    await expect.poll(() => app.inMain(() => globalThis.dialogAnswers.length)).toBe(0);
    await expect(panel(app, 'Plug-ins')).toHaveAttribute('aria-busy', 'false');
  };
  const listed = (name: string) => app.page.getByRole('listitem').filter({ hasText: name });

  await openAtEnd(app, BOT);
  await expect(panel(app, 'Problems')).toContainText('unknown strategy type "pot_odds"');
  expect(await app.call('plugins.reload', { file: plugin })).toMatchObject({ ok: false });
  await app.menu('settings.open');
  await add(plugin, 'Cancel');
  expect((await app.call('plugins.list')).value).toEqual([]);
  const quitter = join(app.home, 'quitter.mjs');
  writeFileSync(quitter, 'process.exit(3);');
  await add(quitter, 'Load Plug-in');
  await add(plugin, 'Load Plug-in');
  await add(resolve('examples/plugin/draw-raiser.ts'), 'Load Plug-in');
  await expect(listed('quitter.mjs')).toContainText('it ended the process');
  await expect(listed('pot-odds.mjs')).toContainText('Adds pot_odds');
  await app.inspect('settings');
  rmSync(quitter);
  await listed('quitter.mjs').getByRole('button', { name: 'Remove' }).click();
  await expect(listed('quitter.mjs')).toBeHidden();
  await press(app, 'Done');
  await expect(panel(app, 'Problems')).toContainText('None');

  await app.restart();
  await openAtEnd(app, BOT);
  await expect(panel(app, 'Outline')).toContainText('pot_odds');
  await app.page.keyboard.insertText('[strategies.params]\n');
  await acceptSuggestion(app, 'call_m', 'call_margin');
  await acceptSuggestion(app, '', '0.2');
  await app.menu('file.save');
  await expect.poll(() => app.read(BOT)).toContain('call_margin = 0.2');
  app.write(
    'simulations/duel.toml',
    `[game]\nhands = 20\n[[players]]\nbot = "../${BOT}"\n[[players]]\nbot = "../bots/typed.toml"\n`,
  );
  copyFileSync('examples/plugin/draw-raiser.toml', join(app.workspace, 'bots/typed.toml'));
  await openAtEnd(app, 'simulations/duel.toml');
  await app.menu('run.start');
  await expect
    .poll(async () => (await app.call('runs.list')).value)
    .toMatchObject([{ status: 'complete' }]);

  appendFileSync(plugin, '// Edited.\n');
  await app.restart();
  await expect(app.page.getByText('it has changed since you approved it').first()).toBeVisible();
  await app.menu('settings.open');
  await app.answerDialog('Load Plug-in');
  await listed('pot-odds.mjs').getByRole('button', { name: 'Reload' }).first().click();
  await expect(listed('Adds pot_odds')).toContainText('Loaded');
});
