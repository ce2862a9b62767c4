// Starts the app with the command line in its arguments, and prints how that went.
import { filledWorkspace, launchApp } from './launch-app.ts';

export interface OpenedWindow {
  readonly seconds: number;
  /** The file names of the scripts that the page had loaded a moment later. */
  readonly scripts: readonly string[];
}

const SETTLING_MS = 500;

const [home, ...command] = process.argv.slice(2);
const start = performance.now();
const electron = await launchApp(home, command);
try {
  const page = await electron.firstWindow();
  await filledWorkspace(page);
  const seconds = (performance.now() - start) / 1000;

  await page.waitForTimeout(SETTLING_MS);
  const scripts: string[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Debugger.scriptParsed', ({ url }) => scripts.push(url.replace(/.*\//, '')));
  await session.send('Debugger.enable');
  console.log(JSON.stringify({ seconds, scripts } satisfies OpenedWindow));
} finally {
  await electron.close();
}
