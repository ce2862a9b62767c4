// Has an installed app play and export a sweep, play a gauntlet and solve a spot: `npm run test:package`.
// A release cannot be inspected, so nothing in it is stubbed: the page is reached through
// Chromium's debugging port on loopback, and the system's save dialog with the real pointer.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { ELECTRON_FLAGS } from '../build/electron-runtime.js';
import { button, walk } from './support/ranges.ts';
import { runStatus, SWEEP_FILE, sweepText } from './support/sweeps.ts';

const PATIENCE = { timeout: 180_000 };

const [executable] = process.argv.slice(2);
if (!existsSync(executable)) throw new Error(`There is no ${executable}: install the .deb first.`);

const home = mkdtempSync(join(tmpdir(), 'holdem lab é-'));
const workspace = join(home, 'workspace');
const app = spawn(executable, [...ELECTRON_FLAGS, '--remote-debugging-port=0'], {
  cwd: home,
  // But for the fuses, the first would turn it into Node.
  env: { ELECTRON_RUN_AS_NODE: '1', ...process.env, HOLDEM_LAB_HOME: home },
  stdio: 'ignore',
});
const exited = once(app, 'exit');

const outputOf = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();

async function openPage() {
  const portFile = join(home, 'profile', 'DevToolsActivePort');
  await expect.poll(() => existsSync(portFile), PATIENCE).toBe(true);
  const [port] = readFileSync(portFile, 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, PATIENCE);
  const [context] = browser.contexts();
  context.setDefaultTimeout(PATIENCE.timeout);
  return context.pages().at(0) ?? context.waitForEvent('page');
}

async function runSweep(page) {
  const sidebar = page.getByRole('complementary', { name: 'Workspace' });
  await sidebar.getByTitle('sweeps/example.toml', { exact: true }).waitFor();
  writeFileSync(join(workspace, SWEEP_FILE), sweepText(1500));
  await sidebar.getByTitle(SWEEP_FILE, { exact: true }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Open in Experiments' }).click();
  await page.getByRole('heading', { name: 'Test sweep', exact: true }).waitFor();
  await page.getByRole('main').getByRole('button', { name: 'Run', exact: true }).click();
  await expect(runStatus({ page })).toHaveText('Complete', PATIENCE);
  expect(outputOf('ps', '-ww', '-o', 'args', '--ppid', `${app.pid}`)).toContain('NodeService');
}

/** The standard panel seats a trained bot, so this also needs the bundled data files. */
async function runGauntlet(page) {
  const sweep = `name = "Wider opens"\n[game]\nseats = 3\nhands = 600
[sweep]\nbot = "cash_gen1"\nbaseline = "always_fold"\ngauntlet = "standard"\ngauntlet_hands = 300
[[sweep.parameters]]\npath = "preflop.open_button"\nvalues = ["10%", "100%"]`;
  writeFileSync(join(workspace, 'sweeps/wider.toml'), sweep);
  await page.getByTitle('sweeps/wider.toml', { exact: true }).click();
  await page.getByRole('heading', { name: 'Wider opens', exact: true }).waitFor();
  await button(page.getByRole('main'), 'Run').click();
  await expect(runStatus({ page })).toHaveText('Complete', PATIENCE);
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('The gauntlet:');
}

async function solveSpot(page) {
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /^Ranges/ })
    .click();
  await walk(page, 'Raise', 'Raise', 'Call', 'Kh9h4c', 'Check', 'Check', '2s');
  await button(page, 'Solve this spot…').click();
  await button(page, 'Solve').click();
  await expect(page.getByRole('group', { name: 'Solver' })).toContainText(
    'Exploitable for',
    PATIENCE,
  );
}

/** The button is in the bottom right corner. */
function clickSave(dialog) {
  const [, width, height] = /(\d+)x(\d+)/.exec(outputOf('xdotool', 'getwindowgeometry', dialog));
  const place = [`${width - 45}`, `${height - 25}`];
  outputOf('xdotool', 'mousemove', '--window', dialog, ...place, 'click', '1');
}

/** Takes the name that the dialog suggests, and returns what was written. */
async function exportAs(page, menuItem, ending) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('menuitem', { name: menuItem }).click();
  const dialog = outputOf('xdotool', 'search', '--sync', '--onlyvisible', '--name', '^Save');
  const written = () => readdirSync(workspace).find((name) => name.endsWith(ending));
  // The dialog shows before it takes clicks.
  await expect(() => {
    if (!written()) clickSave(dialog);
    expect(written()).toBeDefined();
  }).toPass({ ...PATIENCE, intervals: [3000] });
  return readFileSync(join(workspace, written()), 'utf8');
}

try {
  const page = await openPage();
  await runSweep(page);
  const html = await exportAs(page, 'Web page', '.html');
  const [run] = readdirSync(join(workspace, 'runs'));
  const { signature } = JSON.parse(await exportAs(page, 'JSON', `${run}.json`));
  await expect(page.getByRole('main')).toContainText(signature);
  expect(html).toContain(signature);
  expect(html).toContain('<svg');
  expect(await exportAs(page, 'PDF', '.pdf')).toMatch(/^%PDF-.*%%EOF\s*$/s);
  await runGauntlet(page);
  await solveSpot(page);
  console.log(`The installed app passed, and played the sweep to the signature ${signature}.`);
} finally {
  app.kill();
  await exited;
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
