import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixture.ts';

test('files are created, duplicated, renamed and moved to the trash', async ({ app, page }) => {
  await expect(app.entry('sweeps/example.toml')).toBeVisible();
  const name = page.getByRole('dialog').getByLabel('Name', { exact: true });

  await app.menu('file.newSweep');
  await name.fill('example');
  await name.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('sweeps/example.toml exists already.');
  await app.inspect('name-taken');
  await name.fill('première idée');
  await name.press('Enter');
  await expect(app.entry('sweeps/première idée.toml')).toHaveAttribute('aria-current', 'true');

  await app.entry('sweeps/première idée.toml').click({ button: 'right' });
  await app.inspect('file-menu');
  await page.getByRole('menuitem', { name: 'Duplicate…' }).click();
  await expect(name).toBeFocused();
  await page.keyboard.press('Enter');
  await app.entry('sweeps/première idée_copy.toml').press('F2');
  await expect(name).toBeFocused();
  await page.keyboard.type('second');
  await page.keyboard.press('Enter');
  await expect(app.entry('sweeps/second.toml')).toHaveAttribute('aria-current', 'true');
  expect(app.read('sweeps/second.toml')).toBe(app.read('sweeps/première idée.toml'));

  await app.entry('sweeps/second.toml').press('Delete');
  await page.getByRole('button', { name: 'Move to trash' }).click();
  await expect(app.entry('sweeps/second.toml')).toBeHidden();
  expect(readdirSync(app.trash)).toEqual(['second.toml']);
});

test('changes by other programs appear', async ({ app }) => {
  app.write('bots/team/new.toml', 'extends = "always_call"\n');
  await expect(app.entry('bots/team/new.toml')).toHaveText('team/new');
  rmSync(join(app.workspace, 'bots/team'), { recursive: true });
  await expect(app.entry('bots/team/new.toml')).toBeHidden();
});

test('the workspace, theme, layout and window size last through a restart', async ({ app }) => {
  const other = join(app.home, 'other');
  mkdirSync(other);
  await app.answerDialog(other);
  await app.menu('workspace.open');
  await expect(app.page.getByRole('heading', { name: 'other', exact: true })).toBeVisible();
  expect(existsSync(join(other, 'sweeps/example.toml'))).toBe(true);

  await app.setTheme('dark');
  await app.resize(1100, 700);
  const sidebar = () => app.page.getByRole('complementary', { name: 'Workspace' });
  const sidebarWidth = async () => (await sidebar().boundingBox()).width;
  await expect.poll(sidebarWidth).toBe(240);
  const { x, width } = await sidebar().boundingBox();
  await app.page.mouse.move(x + width, 300);
  await app.page.mouse.down();
  await app.page.mouse.move(x + 320, 300, { steps: 3 });
  await app.page.mouse.up();
  const handle = app.page.getByRole('separator', { name: 'Resize sidebar' });
  await handle.press('ArrowRight');
  await handle.press('ArrowRight');
  await handle.press('ArrowLeft');
  await app.page.keyboard.press('ControlOrMeta+B');
  await expect(sidebar()).toBeHidden();
  await app.page.keyboard.press('ControlOrMeta+B');
  await expect.poll(sidebarWidth).toBe(336);
  await app.page.keyboard.press('ControlOrMeta+K');
  await app.inspect('palette');
  await app.page.keyboard.type('results');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('heading', { name: 'No runs yet' })).toBeVisible();

  await app.inspect('no-runs');

  await app.restart();
  await expect(app.page.getByRole('heading', { name: 'other', exact: true })).toBeVisible();
  await expect(app.page.getByRole('heading', { name: 'No runs yet' })).toBeVisible();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await app.page.evaluate(() => window.innerWidth)).toBe(1100);
  await expect.poll(sidebarWidth).toBe(336);
});

// Why SplitPane is not reka-ui's splitter, which fails this.
test('a pane keeps its width when the window is resized behind its back', async ({ app, page }) => {
  const edge = async () =>
    Math.round((await page.getByRole('separator', { name: 'Resize players' }).boundingBox()).x);
  await app.resize(1400, 800);
  await app.menu('screen.equity');
  await expect(page.getByLabel('Board', { exact: true })).toBeVisible();
  const before = await edge();
  await app.menu('screen.hands');
  await expect(page.getByLabel('Board', { exact: true })).toBeHidden();
  await app.resize(1100, 800);
  await app.menu('screen.equity');
  await expect.poll(edge).toBe(before);
});
