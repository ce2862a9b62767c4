import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serveTasks } from './serve-tasks.ts';
import { WorkerPool } from './worker-pool.ts';

/** Real threads. The first `failures` of them misbehave in the way that the request names. */
function poolOf(size: number, failures = 0, silenceLimitMs?: number) {
  const threads: Worker[] = [];
  const source = `
    const { parentPort, workerData: fails } = require('node:worker_threads');
    parentPort.on('message', ({ request }) => {
      if (fails && request === 'exit') process.exit(3);
      if (fails && request === 'hang') for (;;);
      if (request === 'refuse') {
        const diagnostics = [{ severity: 'error', message: 'no such hand' }];
        return parentPort.postMessage({ kind: 'refused', diagnostics });
      }
      parentPort.postMessage({ kind: 'done', reply: request + ' done' });
    });`;
  const pool = new WorkerPool(
    ({ onMessage, onExit }) => {
      const thread = new Worker(source, { eval: true, workerData: threads.length < failures });
      threads.push(thread);
      thread.on('message', onMessage).on('exit', (code) => onExit(`code ${code}`));
      return { send: (message) => thread.postMessage(message), kill: () => thread.terminate() };
    },
    { size, silenceLimitMs },
  );
  onTestFinished(() => pool.close());
  return { threads, run: (request: string, signal?) => pool.run('playBatch', request, signal) };
}

describe('a worker pool', () => {
  it('gets no answer from a worker that has loaded another engine', async () => {
    const pingWith = (changes) =>
      new WorkerPool(({ onMessage }) => ({
        send: (message) => serveTasks(onMessage)({ ...message, ...changes }),
        kill() {},
      })).run('ping', 'here');
    expect(await pingWith({})).toBe('here');
    await expect(pingWith({ engine: 'another' })).rejects.toThrow('has changed on disk');
  });

  it('shares tasks among no more workers than its size', async () => {
    const { run, threads } = poolOf(2);
    const replies = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((name) => run(name)));
    expect(replies).toEqual(['a done', 'b done', 'c done', 'd done', 'e done']);
    expect(threads).toHaveLength(2);
  });

  it('runs the task of a worker that died again', async () => {
    await expect(poolOf(1, 2).run('exit')).resolves.toBe('exit done');
  });

  it('runs the task of a worker that hung again', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { run, threads } = poolOf(1, 1, 3000);
    const reply = run('hang');
    await vi.advanceTimersByTimeAsync(2999);
    expect(threads).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(1);
    await expect(reply).resolves.toBe('hang done');
  });

  it('gives up on a task that kills every worker, and stays usable', async () => {
    const { run } = poolOf(1, Infinity);
    await expect(run('exit')).rejects.toThrow('a worker failed 3 times on one task: code 3');
    await expect(run('next')).resolves.toBe('next done');
  });

  it('stops a busy task and its queued fellows when they are aborted', async () => {
    const { run, threads } = poolOf(1, Infinity);
    const stopper = new AbortController();
    const tasks = [run('hang', stopper.signal), run('hang', stopper.signal), run('kept')];
    stopper.abort();
    const outcomes = await Promise.allSettled(tasks);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
    expect(threads).toHaveLength(2);
  });

  it('passes bad input back as such', async () => {
    await expect(poolOf(1).run('refuse')).rejects.toMatchObject({ name: 'InputError' });
  });
});

describe('a pool that is kept warm', () => {
  function warmPool(answer = { kind: 'done', reply: 'done' }) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const heard: unknown[][] = [];
    const pool = new WorkerPool(
      ({ onMessage }) => {
        const own = heard[heard.push([]) - 1];
        let reply;
        return {
          send({ request }) {
            own.push(request);
            reply = setTimeout(() => onMessage(answer), 10);
          },
          kill: () => clearTimeout(reply),
        };
      },
      { size: 2 },
    );
    pool.keepWarm((round) => round);
    return { pool, heard };
  }

  it('starts and exercises every worker, and then leaves them be', async () => {
    const { heard } = warmPool();
    await vi.runAllTimersAsync();
    expect(heard).toEqual([[...Array(150).keys()], [...Array(150).keys()]]);
  });

  it('lets a task wait for one round at most, and rests while it runs', async () => {
    const { pool, heard } = warmPool();
    await vi.advanceTimersByTimeAsync(325);
    const reply = pool.run('playBatch', 'real');
    await vi.advanceTimersByTimeAsync(100);
    expect(await reply).toBe('done');
    expect(heard).toEqual([
      [0, 1, 2, 'real'],
      [0, 1, 2],
    ]);
  });

  it('warms the worker that replaces one whose task was stopped', async () => {
    const { pool, heard } = warmPool();
    await vi.runAllTimersAsync();
    const stopper = new AbortController();
    const reply = pool.run('playBatch', 'real', stopper.signal);
    stopper.abort();
    await expect(reply).rejects.toThrow();
    await vi.runAllTimersAsync();
    expect(heard.map(({ length }) => length)).toEqual([151, 150, 150]);
  });

  it('gives up on an exercise that fails', async () => {
    const { heard } = warmPool({ kind: 'failed', message: 'broken' });
    await vi.runAllTimersAsync();
    expect(heard).toEqual([[0], [0]]);
  });

  it('gives up on workers that die while idle, or cannot be started', async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const dying = vi.fn(({ onMessage, onExit }) => {
      setTimeout(() => onExit('it ran out of memory'), 5000);
      return { send: () => setTimeout(() => onMessage({ kind: 'done' }), 10), kill() {} };
    });
    const unborn = vi.fn(() => {
      throw new Error('no more processes');
    });
    for (const spawn of [dying, unborn])
      new WorkerPool(spawn, { size: 1 }).keepWarm((round) => round);
    await vi.advanceTimersByTimeAsync(30_000);
    expect([dying, unborn].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
  });

  it('starts nothing once it is closed', async () => {
    const { pool, heard } = warmPool();
    pool.close();
    await vi.runAllTimersAsync();
    expect(heard).toEqual([]);
  });
});
