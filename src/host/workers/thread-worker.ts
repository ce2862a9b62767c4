import { parentPort } from 'node:worker_threads';
import { serveTasks } from './serve-tasks.ts';

parentPort?.on(
  'message',
  serveTasks((message) => parentPort?.postMessage(message)),
);
