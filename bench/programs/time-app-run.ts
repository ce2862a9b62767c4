// Starts the app with the command line in its arguments, opens a sweep as a form, leaves it on screen
// for a while, and prints how long it then takes from Run to the verdict.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { filledWorkspace, launchApp } from './launch-app.ts';

const READING_MS = 5000;
const POLLING_MS = 100;
const LONGEST_MS = 30_000;

const [files, home, ...command] = process.argv.slice(2);
const electron = await launchApp(home, command);
try {
  const page = await electron.firstWindow();
  const workspace = await filledWorkspace(page);
  cpSync(join(files, 'bots'), join(home, 'workspace', 'sweeps', 'bots'), { recursive: true });
  cpSync(join(files, 'sweep.toml'), join(home, 'workspace', 'sweeps', 'timed.toml'));
  await workspace.getByTitle('sweeps/timed.toml').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Open in Experiments' }).click();
  await page.waitForTimeout(READING_MS);

  const start = performance.now();
  const main = page.getByRole('main');
  await main.getByRole('button', { name: 'Run', exact: true }).click();
  // Playwright's own waiting looks only twice a second.
  const complete = main.getByRole('status').filter({ hasText: 'Complete' });
  while (!(await complete.isVisible())) {
    if (performance.now() - start > LONGEST_MS) throw new Error('The sweep did not complete.');
    await page.waitForTimeout(POLLING_MS);
  }
  console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000 }));
} finally {
  await electron.close();
}
