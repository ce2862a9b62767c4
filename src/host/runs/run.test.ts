import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { gameOf } from '../../../test-support/experiments.ts';
import { edit, inProcess, played, sweep } from '../../../test-support/stored-runs.ts';
import { Run } from './run.ts';

describe('a run folder', () => {
  it('opens with the results that it was played to', async () => {
    const run = await played();
    expect(run.results()).toMatchObject({ complete: true, confirmation: { hands: 480 } });
    const reopened = new Run(run.folder);
    expect(reopened.results()).toEqual(run.results());
    expect(reopened.details('player.0')).toEqual(run.details('player.0'));
    expect(readdirSync(run.folder).sort()).toEqual(['batches.jsonl', 'config', 'run.json']);
  });

  it('lets other work go on while it reads a long log, and can be stopped then', async () => {
    const run = await played();
    edit(run, 'batches.jsonl', (log) => `damage\n`.repeat(3000) + log);
    // By this clock every step takes a second, on any machine.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    let hadTurn = false;
    setImmediate(() => (hadTurn = true));
    const opened = await Run.open(run.folder);
    expect(hadTurn).toBe(true);
    expect([opened.damagedRecords, opened.results()]).toEqual([3000, run.results()]);

    const stopper = new AbortController();
    setImmediate(() => stopper.abort());
    await opened.play(inProcess(), { hands: 960, signal: stopper.signal });
    expect(new Run(run.folder).manifest).toEqual(run.manifest);
  });

  it('ends the same however often it is stopped', async () => {
    const { folder } = Run.create(scratchFolder(), sweep);
    let stops = 0;
    for (; !new Run(folder).results().complete; stops++) {
      const stopper = new AbortController();
      const onProgress = () => stopper.abort();
      await new Run(folder).play(inProcess(), { signal: stopper.signal, onProgress });
    }
    expect(stops).toBeGreaterThan(10);
    expect(new Run(folder).results()).toEqual((await played()).results());
  });

  it.each([
    ['a torn last record', (log: string) => log.slice(0, -200)],
    [
      'a changed digit in the middle',
      (log: string) => log.replace('"firstDeal":24', '"firstDeal":25'),
    ],
    ['zeros in the middle', (log: string) => log.slice(0, 20_000) + '\0\0\0' + log.slice(20_003)],
  ])('plays again only the batch with %s', async (_damage, damage) => {
    const whole = await played();
    edit(whole, 'batches.jsonl', damage);
    const run = new Run(whole.folder);
    expect([run.damagedRecords, run.results().complete]).toEqual([1, false]);
    const executor = inProcess();
    await run.play(executor);
    expect(executor.deals).toBe(8);
    expect(new Run(whole.folder).results()).toEqual(whole.results());
    expect(new Run(whole.folder).details('player.0')).toEqual(whole.details('player.0'));
  });

  it('extends to the signature of a run that was that long from the start', async () => {
    const run = await played({ ...sweep, game: { ...sweep.game, hands: 100 } });
    await run.play(inProcess(), { hands: 480 });
    expect(new Run(run.folder).results().signature).toBe((await played()).results().signature);
    await expect(run.play(inProcess(), { hands: 300 })).rejects.toThrow('grow but not shrink');
  });

  it('extends past the stop rule that ended it', async () => {
    const stop = { precision: 1000, sequential: false, minHands: 0 };
    const run = await played({
      ...sweep,
      confirm: false,
      stop,
      game: gameOf(3, { hands: 9000, luckCorrection: false }),
    });
    expect(run.results()).toMatchObject({ stopped: 'precision', hands: 1551 });
    await run.play(inProcess(), { hands: 1800 });
    expect(new Run(run.folder).results()).toMatchObject({ hands: 1800, complete: true });
    expect(run.manifest.experiment.stop).toEqual({ ...stop, minHands: 1800 });
  });

  it('is never made over other files', async () => {
    const folder = scratchFolder({ 'notes.txt': 'mine' });
    expect(() => Run.create(folder, sweep)).toThrow('not empty');
    expect(readdirSync(folder)).toEqual(['notes.txt']);
    const run = await played();
    expect(() => Run.create(run.folder, sweep)).toThrow('already holds a run');
  });

  it('can be started again if it was killed before it had begun', () => {
    const lock = `writer.${spawnSync(process.execPath, ['-v']).pid}.${encodeURIComponent(hostname())}.lock`;
    const folder = scratchFolder({ [lock]: '', 'run.json.123': '{"form' });
    expect(() => new Run(folder)).toThrow('stopped before it had begun');
    expect(Run.create(folder, sweep).progress.hands).toBe(0);
  });

  it("refuses another run's log, even one of the same experiment", async () => {
    const [one, other] = [await played(), await played()];
    copyFileSync(join(other.folder, 'batches.jsonl'), join(one.folder, 'batches.jsonl'));
    expect(() => new Run(one.folder)).toThrow('batches.jsonl: line 1 was written by another run');
  });

  it('whose strategy has been corrected since opens, but is not added to', async () => {
    const { folder } = await played();
    edit(new Run(folder), 'run.json', (text) =>
      text.replace('"strategy.toy": 1', '"strategy.toy": 2'),
    );
    const run = new Run(folder);
    expect(run.results().complete).toBe(true);
    await expect(run.play(inProcess(), { hands: 900 })).rejects.toThrow('plays hands differently');
    expect(new Run(folder).results().plannedHands).toBe(480);
  });

  it.each([
    [['"format": 2', '"format": 99'], 'format 99'],
    [['"seed": 42', '"seed": 43'], 'edited or damaged'],
    [['"plugins": []', '"plugins": 5'], 'edited or damaged'],
    [['{', ''], 'is damaged'],
  ])('is refused after the edit %j', ([from, to], message) => {
    const run = Run.create(scratchFolder(), sweep);
    edit(run, 'run.json', (text) => text.replace(from, to));
    expect(() => new Run(run.folder)).toThrow(message);
  });
});

describe('the lock on a run', () => {
  function lockedBy(pid: number, host = encodeURIComponent(hostname())) {
    const run = Run.create(scratchFolder(), { ...sweep, game: gameOf(3, { hands: 9 }) });
    const file = join(run.folder, `writer.${pid}.${host}.lock`);
    writeFileSync(file, '');
    return { file, play: () => run.play(inProcess()), run };
  }

  it('keeps out a second writer', async () => {
    await expect(lockedBy(process.ppid).play()).rejects.toThrow(`by process ${process.ppid}`);
    await expect(lockedBy(1, 'elsewhere').play()).rejects.toThrow('on elsewhere; if it has ended');
    const run = Run.create(scratchFolder(), sweep);
    const first = run.play(inProcess());
    await expect(new Run(run.folder).play(inProcess())).rejects.toThrow('already being played');
    await first;
  });

  it.runIf(process.platform === 'linux')('is reclaimed from an uncollected child', async () => {
    const parent = spawn('sh', ['-c', 'sleep 600 & echo $!; exec sleep 600']);
    onTestFinished(() => void parent.kill());
    const pid = Number(await once(parent.stdout, 'data'));
    const statusOf = (id) => () => readFileSync(`/proc/${id}/status`, 'utf8');
    // A shell might collect its child, which `sleep` never does.
    await expect.poll(statusOf(parent.pid)).toMatch(/^Name:\s+sleep/);
    process.kill(pid);
    await expect.poll(statusOf(pid)).toContain('zombie');
    const { play, run } = lockedBy(pid);
    await play();
    expect(run.results().complete).toBe(true);
  });

  it('is reclaimed from a process that has ended, or from before a restart', async () => {
    const dead = lockedBy(spawnSync(process.execPath, ['--version']).pid);
    const ancient = lockedBy(process.ppid);
    utimesSync(ancient.file, 1, 1);
    for (const { play, run } of [dead, ancient]) {
      await play();
      expect(run.results().complete).toBe(true);
    }
  });
});
