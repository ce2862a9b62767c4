import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import { startThread, threadProgram } from './start-thread.ts';
import { type SpawnWorker, WorkerPool } from './worker-pool.ts';

const ENTRY = 'thread-worker.js';

export const THREAD_PROGRAM = threadProgram(ENTRY);

const spawnThread: SpawnWorker = ({ onMessage, onExit }) => {
  const thread = startThread(ENTRY)
    .on('message', onMessage)
    .on('error', (error) => onExit(messageOf(error)))
    .on('exit', (code) => onExit(`it exited with code ${code}`));
  return { send: (message) => thread.postMessage(message), kill: () => void thread.terminate() };
};

/** One thread for each core, unless `size` says otherwise. */
export function threadPool(size?: number, plugins?: readonly Plugin[]): WorkerPool {
  return new WorkerPool(spawnThread, { size, plugins, sharesMemory: true });
}
