// Submits whole runs to the server in the last argument, and prints what a batch costs each party.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchSpec } from '../../engine/config/experiment.ts';
import { planOf } from '../../engine/experiments/plan/plan.ts';
import { missingRanges } from '../../engine/experiments/tally/batch.ts';
import { tableOf } from '../../scripts/bundled-games.ts';
import { BUNDLED_CONFIGS } from '../../src/host/bundled-files.ts';
import { bundledRegistry } from '../../src/host/bundled-registry.ts';
import { loadExperiment } from '../../src/host/load-config.ts';
import { parseQueueUrl } from '../../src/host/queue/address.ts';
import { connect } from '../../src/host/queue/connection.ts';
import { QueueExecutor } from '../../src/host/queue/queue-executor.ts';
import type { BatchResult } from '../../src/host/queue/reply.ts';
import { Run } from '../../src/host/runs/run.ts';
import { TASKS } from '../../src/host/tasks/tasks.ts';
import { cpuSeconds, medianOf } from '../measure.ts';

/** Seconds of CPU time for one batch, apart from the sizes and the round trip, which is by the clock. */
export interface QueueCosts extends Record<Party, number> {
  readonly name: string;
  readonly play: number;
  readonly jobBytes: number;
  readonly resultBytes: number;
  readonly roundTrip: number;
}

type Party = 'worker' | 'server' | 'submitter';

const PLAYS = 5;
const ROUND_TRIPS = 200;
const RUNS = 8;

const url = process.argv[2];
const registry = bundledRegistry();
const redis = await connect(parseQueueUrl(url));
const worker = fork(join(import.meta.dirname, 'instant-worker.js'), [url]);
const executor = await QueueExecutor.open(parseQueueUrl(url), { plugins: [], onState() {} });

/** Gives the worker's CPU time so far. */
async function tellWorker(message: { result?: BatchResult }): Promise<number> {
  worker.send(message);
  return (await once(worker, 'message'))[0] as number;
}

async function cpuOfAll(): Promise<Record<Party, number>> {
  const times = [...(await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
  const server = times.reduce((sum, [, seconds]) => sum + Number(seconds), 0);
  return { server, worker: await tellWorker({}), submitter: cpuSeconds() };
}

async function costsOf(kind: string, experiment: MatchSpec): Promise<QueueCosts> {
  const plan = planOf(experiment);
  const ranges = [...missingRanges(plan, [])];
  const requests = ranges.map((range) => ({ experiment, range, withPhh: false }));
  const plays = requests.slice(0, PLAYS).map((request) => {
    const start = cpuSeconds();
    const result = TASKS.playBatch(request, { registry, stillWorking() {} });
    return { result, seconds: cpuSeconds() - start };
  });
  const [{ result }] = plays;
  await tellWorker({ result });

  const trips: number[] = [];
  while (trips.length < ROUND_TRIPS) {
    const start = performance.now();
    await executor.run('playBatch', requests[0]);
    trips.push((performance.now() - start) / 1000);
  }

  let batches = 0;
  const before = await cpuOfAll();
  for (let runs = 0; runs < RUNS; runs++) {
    const run = Run.create(mkdtempSync(join(import.meta.dirname, 'run-')), experiment);
    await run.play(executor, { onProgress: () => batches++ });
  }
  const after = await cpuOfAll();
  const each = (party: Party): number => (after[party] - before[party]) / batches;
  return {
    name: `${(ranges[0].deals * plan.trialsPerDeal).toLocaleString('en')} hands of ${kind}`,
    play: Math.min(...plays.map(({ seconds }) => seconds)),
    jobBytes: JSON.stringify(requests[0]).length,
    resultBytes: JSON.stringify(result).length,
    roundTrip: medianOf(trips),
    worker: each('worker'),
    server: each('server'),
    submitter: each('submitter'),
  };
}

/** The shortest run whose batches are as large as batches get. */
const LONG_RUN = 384_000;

const example = loadExperiment(join(BUNDLED_CONFIGS, 'sweeps/example.toml'), registry)
  .experiment as MatchSpec;
// A confirmation has other points, so the recorded result would not answer it.
const sweep = { ...example, confirm: false };
const batches = [
  await costsOf('the example sweep', { ...sweep, game: { ...sweep.game, hands: LONG_RUN } }),
  await costsOf('the example sweep', sweep),
  await costsOf(
    '6 random',
    tableOf(Array<string>(6).fill('random'), { hands: LONG_RUN, luckCorrection: false }),
  ),
];
executor.close();
worker.disconnect();
redis.disconnect();
console.log(JSON.stringify({ batches }));
