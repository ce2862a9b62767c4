import { parentPort } from 'node:worker_threads';
import { handedOverWith } from './hand-over.ts';
import { serveTasks } from './serve-tasks.ts';

parentPort?.on(
  'message',
  serveTasks((message) => {
    const moved = message.kind === 'done' ? handedOverWith(message.reply) : undefined;
    parentPort?.postMessage(message, moved);
  }),
);
