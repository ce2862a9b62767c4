// Starts the app with the command line in its arguments, opens a file of hands, scrolls, sorts and
// filters it, and prints how long each took.
import { launchApp } from './launch-app.ts';

/** In seconds. */
export interface Browsing {
  readonly waits: Readonly<Record<string, number>>;
  readonly frames: readonly number[];
  /** From a jump of the scroll bar until its rows are there. */
  readonly jumps: readonly number[];
  readonly megabytes: number;
}

// What the page has, for the functions that run in it.
interface PageElement {
  readonly parentElement: PageElement;
  readonly textContent: string;
  readonly scrollHeight: number;
  scrollTop: number;
  value: string;
  click(): void;
  dispatchEvent(event: Event): void;
}
declare const document: { querySelector(selector: string): PageElement };
declare function requestAnimationFrame(callback: (time: number) => void): void;

const [FRAMES, JUMPS] = [600, 100];

/** Two rows in each frame is a brisk turn of the wheel. */
async function scroll(frames: number): Promise<number[]> {
  const scroller = document.querySelector('main table').parentElement;
  const seconds: number[] = [];
  while (seconds.length < frames) {
    const start = performance.now();
    scroller.scrollTop += 64;
    await new Promise(requestAnimationFrame);
    seconds.push((performance.now() - start) / 1000);
  }
  return seconds;
}

/** Seconds from a click, some typing or a jump, until the list shows other rows. */
async function answer(step: { click?: string; type?: string[]; jumpTo?: number }): Promise<number> {
  const body = document.querySelector('main tbody');
  const scroller = body.parentElement.parentElement;
  const [before, start] = [body.textContent, performance.now()];
  if (step.click) document.querySelector(step.click).click();
  if (step.jumpTo !== undefined) scroller.scrollTop = step.jumpTo * scroller.scrollHeight;
  if (step.type) {
    const field = document.querySelector(`input[aria-label="${step.type[0]}"]`);
    field.value = step.type[1];
    field.dispatchEvent(new Event('input'));
  }
  while ([before, ''].includes(body.textContent)) {
    if (performance.now() - start > 30_000) throw new Error(`no answer to ${JSON.stringify(step)}`);
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / 1000;
}

const [home, file, ...command] = process.argv.slice(2);
const electron = await launchApp(home, command);

/** Of the process that holds the list, which is the only worker that has been started. */
async function workerUse(): Promise<{ seconds: number; megabytes: number }> {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  const [{ cpu, memory }] = processes.filter(({ name }) => name === 'Holdem Lab worker');
  return { seconds: cpu.cumulativeCPUUsage ?? NaN, megabytes: memory.peakWorkingSetSize / 1024 };
}

try {
  const page = await electron.firstWindow();
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Hands').click();
  await electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [path] });
  }, file);
  await page.getByRole('button', { name: 'Open a file…' }).click();
  const opened = performance.now();
  const waits: Record<string, number> = {};
  const shows = {
    'first rows': 'td code',
    'all hands read': '[role=status]:not(:text("Reading"))',
  };
  for (const [name, selector] of Object.entries(shows)) {
    await page.locator(`main ${selector}`).first().waitFor({ timeout: 0 });
    waits[name] = (performance.now() - opened) / 1000;
  }

  waits['all hands read, CPU time'] = (await workerUse()).seconds;

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const frames = await page.evaluate(scroll, FRAMES);
  const { metrics } = await session.send('Performance.getMetrics');
  const busy = metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  waits['a frame of scrolling, the page’s CPU time'] = busy / FRAMES;
  const jumps: number[] = [];
  for (let at = 1; at <= JUMPS; at++) {
    jumps.push(await page.evaluate(answer, { jumpTo: ((37 * at) % JUMPS) / JUMPS }));
  }
  for (const [name, step] of Object.entries({
    'sort by result': { click: 'th.won button' },
    'sort by id': { click: 'th.id button' },
    'filter by line, sorted': { type: ['Line', '*/b'] },
    'and by cards': { type: ['Cards', '15%'] },
    'and by id': { type: ['Hand id', '777'] },
  })) {
    waits[name] = await page.evaluate(answer, step);
  }

  const { megabytes } = await workerUse();
  console.log(JSON.stringify({ waits, frames, jumps, megabytes } satisfies Browsing));
} finally {
  await electron.close();
}
