import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WorkerPool } from '../../host/workers/worker-pool.ts';
import { Queries } from './queries.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Its workers answer only when told to. */
function setUp(runPool = { plugins: [] }) {
  const tasks = [];
  const spawn = ({ onMessage }) => ({
    send: (message) =>
      tasks.push({ ...message, end: (reply) => onMessage({ kind: 'done', reply }) }),
    kill() {},
  });
  return { tasks, queries: new Queries(runPool, () => new WorkerPool(spawn, { size: 1 })) };
}

test('a quick query does not wait for a slow one, and both get the runs’ plug-ins', async () => {
  const runPool = { plugins: [] };
  const { tasks, queries } = setUp(runPool);
  runPool.plugins = [{ file: 'mine.js' }];
  void queries.slow('gridEvs', {});
  const quick = queries.quick('gridChunk', {});
  tasks[1].end('chunk');
  expect(await quick).toBe('chunk');
  expect(tasks.map(({ plugins }) => plugins)).toEqual([runPool.plugins, runPool.plugins]);
});

test('a slow query that holds up a later one is ended, unless it finishes soon', async () => {
  const { tasks, queries } = setUp();
  const answers = [queries.slow('gridEvs', {}), queries.slow('gridEvs', {})];
  tasks[0].end('first');
  answers.push(queries.slow('gridEvs', {}));
  await vi.advanceTimersByTimeAsync(5000);
  tasks[2].end('third');
  expect(await Promise.all(answers)).toEqual(['first', null, 'third']);
});

test('closing cancels every slow query, and fails none', async () => {
  const { queries } = setUp();
  const answers = [queries.slow('gridEvs', {}), queries.slow('gridEvs', {})];
  queries.close();
  expect(await Promise.all(answers)).toEqual([null, null]);
});
