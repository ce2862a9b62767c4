import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import { type SpawnWorker, WorkerPool } from './worker-pool.ts';

/** Threads inherit Node's flags, but with this one of `node --eval` they refuse to load a file. */
const execArgv = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined;

export const THREAD_PROGRAM = join(import.meta.dirname, 'thread-worker.js');

const spawnThread: SpawnWorker = ({ onMessage, onExit }) => {
  const thread = new Worker(THREAD_PROGRAM, { execArgv })
    .on('message', onMessage)
    .on('error', (error) => onExit(messageOf(error)))
    .on('exit', (code) => onExit(`it exited with code ${code}`));
  return { send: (message) => thread.postMessage(message), kill: () => void thread.terminate() };
};

/** One thread for each core, unless `size` says otherwise. */
export function threadPool(size?: number, plugins?: readonly Plugin[]): WorkerPool {
  return new WorkerPool(spawnThread, { size, plugins, sharesMemory: true });
}
