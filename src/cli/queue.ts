import type { Executor } from '../host/workers/executor.ts';
import { parseQueueUrl, type QueueAddress } from '../host/queue/address.ts';
import type { Run } from '../host/runs/run.ts';
import { tell } from './output.ts';
import { interject } from './progress-bar.ts';

// The queue's libraries are imported only here, so that a local run never loads them.

/** Fails before anything is written if the server cannot be used. */
export async function reachQueue(url: string): Promise<QueueAddress> {
  const address = parseQueueUrl(url);
  const { checkQueue } = await import('../host/queue/check-queue.ts');
  const { warning } = await checkQueue(address);
  if (warning !== undefined) tell(`warning: ${warning}`);
  return address;
}

/** Prints a line for whatever changes among the workers. */
export async function queueExecutor(address: QueueAddress, run: Run): Promise<Executor> {
  const { QueueExecutor } = await import('../host/queue/queue-executor.ts');
  let shown: readonly string[] = [];
  return QueueExecutor.open(address, {
    plugins: run.manifest.plugins,
    onState({ summary, refusals }) {
      const lines = [...refusals, summary];
      for (const line of lines) if (!shown.includes(line)) interject(line);
      shown = lines;
    },
  });
}
