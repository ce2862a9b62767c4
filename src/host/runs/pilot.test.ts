import { expect, it } from 'vitest';
import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import { gameOf, toySweep } from '../../../test-support/experiments.ts';
import { toyRegistry } from '../../../test-support/strategies.ts';
import { TASKS } from '../tasks/tasks.ts';
import { runPilot } from './pilot.ts';

const context = { registry: toyRegistry(), stillWorking() {} };
const sweepOf = (values) => toySweep('call_above', values, { game: gameOf(3, { hands: 6000 }) });

/** Two workers in this thread, whose clocks say that a deal takes 5 and 10 ms. */
function twoWorkers(delays = []) {
  const requests = [];
  const run = async (name, request, signal) => {
    signal?.throwIfAborted();
    const pace = requests.push(request) % 2 === 1 ? 0.005 : 0.01;
    return {
      ...TASKS[name](request, context),
      seconds: pace * request.range.deals + (delays.shift() ?? 0),
    };
  };
  return { size: 2, requests, run };
}

it('foretells the time and the precision of a run from a part of its length', async () => {
  const [sweep, pool] = [sweepOf([0.1, 0.9]), twoWorkers()];
  const pilot = await runPilot(sweep, pool, { seconds: 1 });
  expect(pilot.hands).toBeLessThan(pilot.plannedHands / 4);
  expect(pilot.seconds).toEqual([expect.closeTo(5), expect.closeTo(10)]);
  expect(pool.requests.map(({ experiment }) => experiment.game.seed)).not.toContain(
    sweep.game.seed,
  );

  const run = new MatchStage('main', '', sweep);
  const range = { firstDeal: 0, deals: run.plan.deals };
  run.add(TASKS.timeBatch({ experiment: sweep, range }, context).batch);
  const margins = run.results().points.map(({ delta, deltaCi95 }) => deltaCi95[1] - delta);
  margins
    .sort((one, other) => one - other)
    .forEach((margin, at) => expect(Math.abs(pilot.margins[at] / margin - 1)).toBeLessThan(0.3));
});

it('is not misled by workers that build their tables in its second round', async () => {
  const pilot = await runPilot(sweepOf([0.1]), twoWorkers([0, 0, 2, 2]), { seconds: 0.5 });
  expect(pilot.seconds).toEqual([expect.closeTo(5), expect.closeTo(10)]);
});

it('says when a value changed no decision, and gives it no margin', async () => {
  const [{ ownValue }] = sweepOf([0.1]).parameters;
  const pilot = await runPilot(sweepOf([ownValue + 1e-12]), twoWorkers(), { seconds: 0.2 });
  expect(pilot.warnings).toEqual([expect.stringContaining(`no decision in ${pilot.hands} hands`)]);
  expect(pilot.margins).toBeUndefined();
});

it('stops when it is cancelled', async () => {
  const pilot = runPilot(sweepOf([0.1]), twoWorkers(), { signal: AbortSignal.abort() });
  await expect(pilot).rejects.toThrow(/abort/);
});
