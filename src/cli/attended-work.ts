import type { Executor } from '../host/workers/executor.ts';
import { EXIT } from './exit-codes.ts';
import { interject, ProgressBar } from './progress-bar.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Long work in a terminal: it gets a progress bar, and a signal that Ctrl-C or closing the terminal
 * aborts. However it ends, the bar is put away and the pool is closed.
 */
export async function attendWork<Result>(
  pool: Pick<Executor, 'close'> | undefined,
  work: (signal: AbortSignal, bar: ProgressBar) => Promise<Result>,
): Promise<Result> {
  const bar = new ProgressBar();
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  for (const name of STOP_SIGNALS) process.on(name, interrupt);
  try {
    return await work(interruption.signal, bar);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
    bar.stop();
    pool?.close();
  }
}

/** The same, for work that keeps nothing if it is stopped. It then gives undefined, and exit code 130. */
export function attendUnkeptWork<Result>(
  pool: Pick<Executor, 'close'> | undefined,
  work: (signal: AbortSignal, bar: ProgressBar) => Promise<Result>,
): Promise<Result | undefined> {
  return attendWork(pool, async (signal, bar) => {
    try {
      return await work(signal, bar);
    } catch (error) {
      if (!signal.aborted) throw error;
      interject('Stopped, with nothing to show yet.');
      process.exitCode = EXIT.interrupted;
      return undefined;
    }
  });
}
