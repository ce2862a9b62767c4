import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'vitest';
import { ENGINE_SIGNATURE } from '../../../engine/experiments/engine-signature.ts';
import { cliPath, projectRoot } from '../../../test-support/cli.ts';
import { fleetFixture, until } from '../../../test-support/redis-fleet.ts';
import { PASSWORD, RedisServer, skipsQueueTests } from '../../../test-support/redis.ts';

const it = test.extend({ fleet: fleetFixture });

const SWEEP = join(projectRoot, 'src/cli/commands/fixtures/short-sweep.toml');
const SEARCH = join(projectRoot, 'src/host/fixtures/format-1/experiments/search.toml');

const figuresOf = async (command) => ({ ...(await command.results()), runDir: undefined });
const playedHere = (fleet, ...args) =>
  figuresOf(fleet.start([...args, '--json', '--workers', '1']));

let localSweep;
const sweptHere = (fleet) => (localSweep ??= playedHere(fleet, 'sweep', SWEEP));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

const hasLogged = (fleet) => () =>
  statSync(join(fleet.folder, 'run/batches.jsonl'), { throwIfNoEntry: false })?.size > 0;

/** Freezes a process at a moment when the condition holds. */
async function freezeWhen({ child }, condition) {
  await until(async () => {
    child.kill('SIGSTOP');
    return (await condition()) || !child.kill('SIGCONT');
  });
}

function copyOfBuild(folder) {
  const copy = join(folder, 'release/dist');
  cpSync(dirname(cliPath), copy, { recursive: true });
  cpSync(join(projectRoot, 'configs/bots'), join(copy, '../configs/bots'), { recursive: true });
  writeFileSync(join(copy, '../package.json'), '{ "type": "module" }');
  return copy;
}

/** The built command, as a release that plays differently would be. */
function anotherRelease(folder) {
  const copy = copyOfBuild(folder);
  for (const file of filesIn(copy)) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(ENGINE_SIGNATURE, 'f'.repeat(16)));
  }
  return join(copy, 'holdem-lab.js');
}

// Side by side, because most of their time goes in waiting for locks and entries to expire.
describe.skipIf(skipsQueueTests).concurrent('a queue', () => {
  it('finishes a run whose submitter was killed, and drops what that left', async ({
    fleet,
    expect,
  }) => {
    await Promise.all([fleet.worker(), fleet.worker()]);
    const submitter = fleet.submit('sweep', SWEEP, '--out', 'run');
    await until(hasLogged(fleet));
    await submitter.stop();
    expect(submitter.stdout).toBe('');
    expect(await fleet.keys()).not.toEqual([]);
    expect(await figuresOf(fleet.submit('resume', 'run'))).toEqual(await sweptHere(fleet));
    await until(async () => (await fleet.keys()).length === 0);
  });

  it('audits a bot as this machine does', async ({ fleet, expect }) => {
    const audit = ['audit', 'cash_gen1', '--spots', '3', '--stack-bb', '25'];
    await fleet.worker();
    const queued = await figuresOf(fleet.submit(...audit));
    expect(queued.rules[0].worstSpots).not.toEqual([]);
    expect(queued).toEqual(await playedHere(fleet, ...audit));
  });

  it('plays again the batch of a worker that was killed', async ({ fleet, expect }) => {
    const [victim] = await Promise.all([fleet.worker(), fleet.worker()]);
    const submitter = fleet.submit('sweep', SWEEP);
    // Each has one thread, so with two active jobs the victim holds one.
    await freezeWhen(victim, async () => (await fleet.jobs('active')) === 2);
    await victim.stop();
    expect(await figuresOf(submitter)).toEqual(await sweptHere(fleet));
    expect(submitter.stderr).toContain('2 workers with 2 threads');
  });

  it('gives two submitters the results of local runs, and shows no password', async ({
    fleet,
    expect,
  }) => {
    const workers = await Promise.all([fleet.worker(), fleet.worker()]);
    const [sweep, search] = [fleet.submit('sweep', SWEEP), fleet.submit('sweep', SEARCH)];
    const { signature } = await sweep.results();
    expect(signature).toMatch(/^[0-9a-f]{16}$/);
    expect(await figuresOf(sweep)).toEqual(await sweptHere(fleet));
    expect(await figuresOf(search)).toEqual(await playedHere(fleet, 'sweep', SEARCH));
    for (const worker of workers) await worker.says(/Batches played: [1-9]/);
    await until(async () => (await fleet.keys()).length === 0);

    const printed = fleet.commands.flatMap(({ stdout, stderr }) => [stdout, stderr]);
    const written = filesIn(fleet.folder).map((file) => readFileSync(file, 'utf8'));
    expect([...printed, ...written].join()).not.toContain('sesame');
  });

  it('waits for workers, and lets only those of its own engine play', async ({ fleet, expect }) => {
    const submitter = await fleet
      .submit('sweep', SWEEP, '--out', 'run')
      .says(/No workers.*Waiting/);
    const stranger = await fleet.worker([], { program: anotherRelease(fleet.folder) });
    const reason = `the run needs .*engine ${ENGINE_SIGNATURE}.*the worker is .*engine f{16}`;
    await stranger.says(new RegExp(`Refused the run of .*: ${reason}`));
    await submitter.says(new RegExp(`Worker .*:${stranger.child.pid} refuses: ${reason}`));
    expect([await fleet.jobs('wait'), hasLogged(fleet)()]).toEqual([3, false]);
    await fleet.worker();
    expect(await figuresOf(submitter)).toEqual(await sweptHere(fleet));
    expect(stranger.stderr).not.toContain('Playing');
  });

  it.for([
    ['replaced', (file) => appendFileSync(file, '\n// Of the next release.')],
    ['removed', (file) => rmSync(file)],
  ])('gets no batch from a worker whose program was %s', async ([, upgrade], { fleet, expect }) => {
    const copy = copyOfBuild(fleet.folder);
    const outdated = await fleet.worker([], { program: join(copy, 'holdem-lab.js') });
    upgrade(join(copy, 'thread-worker.js'));
    const submitter = fleet.submit('sweep', SWEEP, '--hands', '60', '--out', 'run');
    expect(await Promise.race([outdated.ended, submitter.ended])).toBe(2);
    expect(outdated.stderr).toContain('has changed on disk since this worker started');
    expect(hasLogged(fleet)()).toBe(false);
    await fleet.worker();
    expect(await submitter.results()).toMatchObject({ complete: true, hands: 60 });
  });

  it('outlasts a restart of the server', async ({ fleet, expect }) => {
    const worker = await fleet.worker();
    const submitter = fleet.submit('sweep', SWEEP, '--out', 'run');
    await until(hasLogged(fleet));
    await fleet.server.kill();
    for (const one of [worker, submitter])
      await one.says(/Waiting for the server.*nothing is listening/);
    await fleet.server.launch();
    expect(await figuresOf(submitter)).toEqual(await sweptHere(fleet));
    await fleet.server.kill();
    expect(await worker.stop('SIGINT')).toBe(130);
  });

  it('gets its jobs back from a worker on Ctrl-C, and loses them with the submitter', async ({
    fleet,
    expect,
  }) => {
    const worker = await fleet.worker();
    const submitter = fleet.submit('sweep', SWEEP, '--hands', '1e7');
    await until(async () => (await fleet.jobs('active')) === 1);
    expect(await worker.stop('SIGINT')).toBe(130);
    // No worker is left to notice a stalled job, so only handing it back can have done this.
    expect(await fleet.jobs('active')).toBe(0);
    expect(await fleet.jobs('wait')).toBeGreaterThan(0);
    await submitter.says(/No workers/);
    expect(await submitter.stop('SIGINT')).toBe(130);
    expect(await fleet.server.admin.keys('*')).toEqual([]);
  });

  it('leaves a run with a plug-in to the workers that have the very same', async ({
    fleet,
    expect,
  }) => {
    const source = `export default (lab) => lab.registerStrategy({
      type: 'caller', summary: 'Calls.', parameters: {},
      create: () => ({ isApplicable: () => true, policy: () => lab.always(lab.CALL, 'call') }),
    });`;
    fleet.write('bot.toml', 'name = "Caller"\n[[strategies]]\nid = "only"\ntype = "caller"');
    fleet.write(
      'game.toml',
      '[game]\nhands = 60\n[[players]]\nbot = "bot.toml"\n[[players]]\nbot = "random"',
    );
    const game = ['run', 'game.toml', '--plugin', fleet.write('caller.mjs', source)];
    const [without, edited] = await Promise.all([
      fleet.worker(),
      fleet.worker(['--plugin', fleet.write('edited.mjs', source)]),
    ]);
    fleet.write('edited.mjs', `${source}\n// Edited after the worker started.`);

    const submitter = fleet.submit(...game, '--phh', 'queue.phhs');
    for (const one of [without, submitter]) await one.says(/needs the plug-in caller.mjs/);
    expect(await edited.ended).toBe(2);
    expect(edited.stderr).toContain('edited.mjs: this plug-in has changed since it was loaded');
    await fleet.worker(['--plugin', fleet.write('copy.mjs', source)]);
    expect(await figuresOf(submitter)).toEqual(
      await playedHere(fleet, ...game, '--phh', 'here.phhs'),
    );
    const [there, here] = ['queue', 'here'].map((name) =>
      readFileSync(join(fleet.folder, `${name}.phhs`), 'utf8'),
    );
    expect(there).toBe(here);
  });

  it('that cannot be used is a clear error, before any folder is made', async ({
    fleet,
    expect,
  }) => {
    const place = `127.0.0.1:${fleet.server.port}`;
    const errorOf = async (...args) => {
      const command = fleet.start(args, { env: { HOLDEM_LAB_DEBUG: '1' } });
      expect(await command.ended).toBe(2);
      expect(command.stderr).not.toContain('sesame');
      return command.stderr;
    };
    expect(await errorOf('worker', '--queue', `redis://lab:sesame@${place}`)).toContain(
      `cannot use the queue at redis://lab@${place}: the server refused the user name or password`,
    );
    expect(await errorOf('worker', '--queue', place)).toContain('USER:PASSWORD@');
    expect(await errorOf('check', 'x', `--queue=${fleet.server.url}`)).toContain('unknown option');
    await fleet.server.kill();
    expect(await errorOf('sweep', SWEEP, '--queue', fleet.server.url)).toContain(
      `cannot use the queue at redis://lab@${place}: nothing is listening there`,
    );
    expect(existsSync(join(fleet.folder, 'runs'))).toBe(false);
  });

  it('works over TLS, with the password in the environment', async ({
    fleet,
    expect,
    onTestFinished,
  }) => {
    const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) =>
      join(fleet.folder, name),
    );
    const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=queue';
    const files = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', certificate];
    execFileSync('openssl', [...request.split(' '), ...files], { stdio: 'ignore' });
    const server = await RedisServer.start((port) => [
      ...['--port', '0', '--tls-port', port, '--tls-auth-clients', 'no'],
      ...['--tls-key-file', key, '--tls-cert-file', certificate],
    ]);
    onTestFinished(() => server.close());
    const queue = ['--queue', `rediss://lab@127.0.0.1:${server.port}/3`];
    const env = { HOLDEM_LAB_QUEUE_PASSWORD: PASSWORD };
    await fleet.start(['worker', ...queue], { env }).says(/cannot use the queue.*self.signed/);

    const trusting = { env: { ...env, NODE_EXTRA_CA_CERTS: certificate } };
    fleet.start(['worker', ...queue, '--workers', '1'], trusting);
    const submitter = fleet.start(['sweep', SWEEP, '--hands', '60', '--json', ...queue], trusting);
    expect(await submitter.results()).toMatchObject({ complete: true, hands: 60 });
  });
});
