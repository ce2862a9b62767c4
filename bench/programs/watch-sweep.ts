// Starts the app with the command line in its arguments, watches a sweep of 500 points being played,
// and prints the window's delays.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filledWorkspace, launchApp } from './launch-app.ts';

/** In seconds: the gaps between frames, and the round trips to the main process. */
export interface Delays {
  readonly frames: readonly number[];
  readonly calls: readonly number[];
}

// What the page has, for the functions that run in it.
declare function requestAnimationFrame(callback: (time: number) => void): void;
declare const holdemLab: {
  call(method: string, request?: unknown): Promise<{ readonly value: string }>;
};

const WATCHED_MS = 20_000;
const SWEEP_FILE = 'sweeps/grid.toml';
const SWEEP = `[game]
seats = 3
hands = 60_000_000
[sweep]
bot = "cash_gen2_v4"
fillers = ["cash_gen1"]
[[sweep.parameters]]
path = "postflop.npot_raise_ceiling"
percent = 80
steps = 25
[[sweep.parameters]]
path = "postflop.bluff_chance"
percent = 50
steps = 20
`;

async function timeInPage({
  milliseconds,
  ofCalls,
}: {
  milliseconds: number;
  ofCalls: boolean;
}): Promise<number[]> {
  const seconds: number[] = [];
  const end = performance.now() + milliseconds;
  for (let start = performance.now(); start < end; start = performance.now()) {
    await (ofCalls ? holdemLab.call('preferences.get') : new Promise(requestAnimationFrame));
    seconds.push((performance.now() - start) / 1000);
    if (ofCalls) await new Promise(requestAnimationFrame);
  }
  return seconds;
}

const [home, ...command] = process.argv.slice(2);
const electron = await launchApp(home, command);
try {
  const page = await electron.firstWindow();
  const workspace = await filledWorkspace(page);
  writeFileSync(join(home, 'workspace', SWEEP_FILE), SWEEP);
  const run = await page.evaluate((path) => holdemLab.call('runs.start', { path }), SWEEP_FILE);
  await workspace.getByTitle(run.value, { exact: true }).click();
  await page.getByRole('img', { name: /^Points/ }).waitFor({ timeout: 0 });

  const [frames, calls] = await Promise.all(
    [false, true].map((ofCalls) =>
      page.evaluate(timeInPage, { milliseconds: WATCHED_MS, ofCalls }),
    ),
  );
  // Or quitting would ask what to do with the run.
  await page.keyboard.press('Shift+F5');
  await page.getByRole('main').getByRole('status').filter({ hasText: 'Stopped' }).waitFor();
  console.log(JSON.stringify({ frames, calls } satisfies Delays));
} finally {
  await electron.close();
}
