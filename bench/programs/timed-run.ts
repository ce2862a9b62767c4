import type { Executor } from '../../src/host/workers/executor.ts';
import { Run } from '../../src/host/runs/run.ts';
import { cpuSeconds } from '../measure.ts';

export interface TimedRun {
  readonly seconds: number;
  /** Of this process, with its start. */
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

/**
 * Plays the run that the last two arguments describe, a folder and a number of workers, and prints
 * what it took. Starting the workers and writing the log count.
 */
export async function printTimedRun(
  openPool: (size: number) => Executor,
  peakKilobytes: () => number,
): Promise<void> {
  const [folder, workers] = process.argv.slice(-2);
  const run = new Run(folder);
  const pool = openPool(Number(workers));
  const start = performance.now();
  await run.play(pool, { allowCommands: true });
  const seconds = (performance.now() - start) / 1000;
  const timed: TimedRun = {
    seconds,
    cpuSeconds: cpuSeconds(),
    peakMegabytes: (peakKilobytes() * 1024) / 1e6,
  };
  pool.close();
  console.log(JSON.stringify(timed));
}
