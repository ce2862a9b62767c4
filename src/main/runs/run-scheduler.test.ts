import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { RunScheduler } from './run-scheduler.ts';

/** A run that plays until it is stopped or told how to end. */
function runIn(folder) {
  const run = { folder, finish: undefined, fail: undefined };
  const play = (_executor, { signal }) =>
    new Promise((finish, fail) => {
      Object.assign(run, { finish, fail });
      signal.addEventListener('abort', finish);
    });
  return Object.assign(run, { play: vi.fn(play) });
}

function queueOf(...folders) {
  const queue = new RunScheduler(
    (run, options) => run.play({}, options),
    () => {},
  );
  const runs = folders.map(runIn);
  for (const run of runs) queue.add(run);
  return { queue, runs, statuses: () => folders.map((folder) => queue.statusOf(folder, false)) };
}

test('runs take turns, and a failure does not hold up the next', async () => {
  const { queue, runs, statuses } = queueOf('a', 'b', 'c');
  expect(statuses()).toEqual(['running', 'queued', 'queued']);
  runs[0].fail(new Error('the disk is full'));
  await setImmediate();
  expect(statuses()).toEqual(['failed', 'running', 'queued']);
  expect(queue.failureOf('a')).toBe('the disk is full');
});

test('stopping everything starts none of the waiting runs', async () => {
  const { queue, runs, statuses } = queueOf('a', 'b');
  await queue.stopAll();
  expect(statuses()).toEqual(['stopped', 'stopped']);
  expect(runs[1].play).not.toHaveBeenCalled();
  expect(queue.isBusy).toBe(false);
});

test('a paused run holds up the queue until it is resumed or overtaken', async () => {
  const { queue, runs, statuses } = queueOf('a', 'b', 'c');
  await queue.pause('a');
  expect(statuses()).toEqual(['paused', 'queued', 'queued']);
  queue.add(runs[0]);
  queue.moveUp('c');
  expect(statuses()).toEqual(['running', 'queued', 'queued']);
  expect(['a', 'b', 'c'].map((folder) => queue.placeOf(folder))).toEqual([0, 2, 1]);
  await queue.pause('a');
  queue.moveUp('b');
  expect(statuses()).toEqual(['paused', 'running', 'queued']);
});

test('a failure is forgotten once another program has finished the run', async () => {
  const { queue, runs } = queueOf('a');
  runs[0].fail(new Error('it is being written by another process'));
  await setImmediate();
  expect([false, true].map((isComplete) => queue.statusOf('a', isComplete))).toEqual([
    'failed',
    'complete',
  ]);
});
