import { join } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Threads inherit Node's flags, but with this one of `node --eval` they refuse to load a file. */
const execArgv = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined;

/** `name` is that of one of the bundle's entries. */
export const threadProgram = (name: string): string => join(import.meta.dirname, name);

export const startThread = (name: string, options?: WorkerOptions): Worker =>
  new Worker(threadProgram(name), { ...options, execArgv });
