import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { projectRoot } from '../../../test-support/cli.ts';
import { fleetFixture, until } from '../../../test-support/redis-fleet.ts';
import { skipsQueueTests } from '../../../test-support/redis.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { loadExperiment } from '../load-config.ts';
import { Run } from '../runs/run.ts';
import { parseQueueUrl } from './address.ts';
import { checkQueue } from './check-queue.ts';
import { QueueExecutor } from './queue-executor.ts';

const it = test.extend({
  fleet: fleetFixture,
  async executor({ fleet }, use) {
    const options = { plugins: [], onState() {} };
    const executor = await QueueExecutor.open(parseQueueUrl(fleet.server.url), options);
    await use(executor);
    executor.close();
  },
});

const { experiment } = loadExperiment(
  join(projectRoot, 'configs/sweeps/example.toml'),
  bundledRegistry(),
);
const request = { experiment, range: { firstDeal: 0, deals: 1 }, withPhh: false };

/** Submits a batch with no worker present, and gives the start of its queue's keys. */
async function submitted(fleet, executor, signal) {
  const result = executor.run('playBatch', request, signal);
  result.catch(() => undefined);
  await until(async () => (await fleet.jobs('wait')) === 1);
  const [id] = await fleet.server.admin.smembers('holdem-lab:submitters');
  return { result, id, keys: `holdem-lab:${id}` };
}

describe.skipIf(skipsQueueTests).concurrent('the queue executor', () => {
  it('keeps more batches in flight when a worker joins', async ({ fleet, executor, expect }) => {
    const stopper = new AbortController();
    let [inFlight, most] = [0, 0];
    const submit = executor.run.bind(executor);
    executor.run = (...args) => {
      most = Math.max(most, ++inFlight);
      return submit(...args).finally(() => inFlight--);
    };
    const playing = Run.create(join(fleet.folder, 'run'), experiment).play(executor, stopper);
    await until(async () => (await fleet.jobs('wait')) === 3);
    expect([executor.size, most]).toEqual([1, 3]);
    const worker = await fleet.worker(['--workers', '2']);
    await until(() => most === 6);
    stopper.abort();
    await playing;
    expect([executor.size, most]).toEqual([2, 6]);
    await worker.stop('SIGINT');
    await until(() => executor.size === 1);
  });

  it('takes a withdrawn job off the server', async ({ fleet, executor, expect }) => {
    const stopper = new AbortController();
    const { result } = await submitted(fleet, executor, stopper.signal);
    stopper.abort(new Error('enough'));
    await expect(result).rejects.toThrow('enough');
    await until(async () => (await fleet.jobs('wait')) === 0);
  });

  it('sends again what the server has lost', async ({ fleet, executor, expect }) => {
    const { result, id, keys } = await submitted(fleet, executor);
    await fleet.server.admin.del(`${keys}:wait`, `${keys}:batch-1`);
    await until(async () => (await fleet.jobs('wait')) === 1);
    // As after a long sleep of the submitter's machine.
    await fleet.server.admin.del(`holdem-lab:submitters:${id}`);
    await fleet.worker();
    expect((await result).batch).toMatchObject(request.range);
  });

  it('hears of a job that is refused, and of one that workers keep vanishing with', async ({
    fleet,
    executor,
    expect,
  }) => {
    const { result, keys } = await submitted(fleet, executor);
    await fleet.server.admin.hset(`${keys}:batch-1`, 'stc', 3);
    const worker = await fleet.worker();
    await expect(result).rejects.toThrow('3 workers in a row were lost');
    const tooLong = { ...request, range: { firstDeal: 0, deals: 1e6 } };
    await expect(executor.run('playBatch', tooLong)).rejects.toThrow(
      /a job was refused.*on worker/,
    );
    await worker.says(/a job was refused: deals 1 to 1000000/);
    expect((await executor.run('playBatch', request)).batch).toMatchObject(request.range);
  });

  it('fails on a reply that is nonsense', async ({ fleet, executor, expect }) => {
    const { result, keys } = await submitted(fleet, executor);
    await fleet.server.admin.rpush(`${keys}:replies`, 'nonsense');
    await expect(result).rejects.toThrow('a reply on the queue cannot be read');
  });

  it('fails when the server is full', async ({ fleet, executor, expect }) => {
    await fleet.server.admin.config('SET', 'maxmemory', 1);
    await expect(executor.run('playBatch', request)).rejects.toThrow('the server is out of memory');
  });

  it('is told what is wrong with a server', async ({ fleet, expect }) => {
    const { url, port, admin } = fleet.server;
    const check = (text) => checkQueue(parseQueueUrl(text, {}));
    expect(await check(url)).toEqual({
      product: expect.stringMatching(/^(Redis|Valkey) \d/),
      workers: [],
    });
    await expect(check(`redis://127.0.0.1:${port}`)).rejects.toThrow('the server needs a password');
    await expect(check(`${url}/99`)).rejects.toThrow('DB index is out of range');
    await admin.config('SET', 'maxmemory-policy', 'allkeys-lru');
    expect((await check(url)).warning).toContain('allkeys-lru, not noeviction');
    await admin.acl('SETUSER', 'lab', '-@scripting');
    await expect(check(url)).rejects.toThrow('NOPERM');
  });
});

test.concurrent('a server that never answers is given up', async ({ expect, onTestFinished }) => {
  const silent = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void silent.close());
  await once(silent, 'listening');
  const address = parseQueueUrl(`redis://127.0.0.1:${silent.address().port}`, {});
  await expect(checkQueue(address)).rejects.toThrow('no answer within 5 s');
});
