import { existsSync } from 'node:fs';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { checksumOfFiles } from '../../host/files/checksum.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { workForQueue } from '../../host/queue/queue-worker.ts';
import { THREAD_PROGRAM, threadPool } from '../../host/workers/thread-pool.ts';
import { attendWork } from '../attended-work.ts';
import { EXIT } from '../exit-codes.ts';
import { tell } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';
import { reachQueue } from '../queue.ts';

export interface WorkerOptions extends PluginOptions {
  readonly queue: string;
  readonly workers?: number;
}

const LINGER_MS = 500;

export async function work(options: WorkerOptions): Promise<void> {
  const requireSameProgram = programGuard();
  const { registry, plugins } = await loadPlugins(options.plugin ?? []);
  const address = await reachQueue(options.queue);
  const pool = threadPool(options.workers, plugins);
  const log = (line: string): void => tell(`${new Date().toISOString().slice(0, 19)}Z ${line}`);
  const tools = { pool, registry, log, requireSameProgram };
  await attendWork(pool, (signal) => workForQueue(address, tools, signal));
  log('Stopped.');
  process.exitCode = EXIT.interrupted;
  // BullMQ cannot close a connection that it is still making to a silent server.
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/**
 * Threads load the engine from disk as they start, so after an upgrade they would play another one
 * under this process's signature. Their program names its imports by hash, so it stands for them.
 */
function programGuard(): () => void {
  const checksum = checksumOfFiles([THREAD_PROGRAM]);
  return () => {
    if (existsSync(THREAD_PROGRAM) && checksumOfFiles([THREAD_PROGRAM]) === checksum) return;
    throw new InputError(
      'Holdem Lab has changed on disk since this worker started; start it again',
    );
  };
}
