import type { Executor } from '../host/workers/executor.ts';
import { ProgressBar } from './progress-bar.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Long work in a terminal: it gets a progress bar, and a signal that Ctrl-C or closing the terminal
 * aborts. However it ends, the bar is put away and the pool is closed.
 */
export async function attendWork<Result>(
  pool: Executor,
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
    pool.close();
  }
}
