import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { RandomStream } from '../../../engine/math/random.ts';
import { cliPath, lab, scratchFolder } from '../../../test-support/cli.ts';

const simulation = (bots: string[], game = '') =>
  `[game]\n${game}\n${bots.map((bot) => `[[players]]\nbot = "${bot}"\n`).join('')}`;

const SWEEP = `
[game]
seats = 3
hands = 1500
[sweep]
bot = "cash_gen2_v4"
baseline = "chump_bot"
fillers = ["cash_gen1"]
[[sweep.parameters]]
path = "postflop.npot_raise_ceiling"
values = [0.05, 0.25, 0.6]
`;

/** A folder with the files, and a way to run the command in it. */
function inFolder(files: Record<string, string>) {
  const cwd = scratchFolder(files);
  return { cwd, run: (line: string) => lab(line.split(' '), { cwd }) };
}

describe('run', () => {
  it('has always-fold lose exactly 75 bb/100 to always-raise', () => {
    const { run } = inFolder({ 'a.toml': simulation(['always_fold', 'always_raise']) });
    const { players, hands, runDir } = run('run a.toml --hands 501 --json').json();
    expect(hands).toBe(502);
    expect(players).toMatchObject([
      { seats: 1, bbPer100: -75, stdErr: 0, ci95: [-75, -75], raw: { bbPer100: -75 } },
      { bbPer100: 75, stats: { vpip: 1, pfr: 1 } },
    ]);
    expect(existsSync(join(runDir, 'run.json'))).toBe(true);
  });

  it('scores a real bot against itself at exactly 0', () => {
    const { run } = inFolder({ 'a.toml': simulation(Array(3).fill('cash_gen3'), 'hands = 600') });
    for (const { bbPer100, raw } of run('run a.toml --json').json().players) {
      expect([bbPer100, raw.bbPer100]).toEqual([0, 0]);
    }
  });

  it('writes hands that the referee passes, and that add up to the result', () => {
    const game = 'stacks = [700, 2500, 10000, 150]\nante = 10\nstraddle = 200\nrake_percent = 5';
    const { run, cwd } = inFolder({
      'a.toml': simulation(['random', 'chump_bot', 'always_call', 'cash_gen1'], game),
    });
    const [player] = run('run a.toml --hands 400 --phh out/hands.phhs --json').json().players;
    const { passed, failed, hands } = run('replay out/hands.phhs --json').json();
    expect([passed, failed]).toEqual([400, 0]);
    const seatings = readFileSync(join(cwd, 'out/hands.phhs'), 'utf8').match(/^players = .*$/gm);
    const won = hands.reduce((total, { finishingStacks }, at) => {
      const position = JSON.parse(seatings[at].slice('players = '.length)).indexOf(player.name);
      return total + finishingStacks[position] - [700, 2500, 10000, 150][position];
    }, 0);
    expect(player.raw.bbPer100).toBeCloseTo(won / 400, 9);
  });

  it('marks a run with sweep_mode off as not reproducible, yet replays its hands', () => {
    const live = 'extends = "cash_gen3"\n[overrides]\n"postflop.sweep_mode" = false';
    const { run } = inFolder({
      'live.toml': live,
      'a.toml': simulation(['live.toml', 'random'], 'hands = 200\nluck_correction = false'),
    });
    const [one, two] = ['one', 'two'].map((out) => run(`run a.toml --out ${out} --json`).json());
    expect(one.reproducible).toBe(false);
    expect(one.signature).not.toBe(two.signature);
    expect(run('hand one 7').stdout).toBe(run('hand one 7').stdout);
  });

  it.each([
    ['run s.toml', 's.toml: this is a sweep; play it with "holdem-lab sweep"'],
    ['run a.toml --hands 0', 'whole number from 1'],
    ['run a.toml --phh hands.txt', 'must end in .phhs'],
    ['run a.toml --out a.toml', 'a.toml: a file of that name is in the way'],
    ['resume nowhere', 'no such folder'],
    ['report . --out r.html', 'not a run folder'],
  ])('refuses "%s"', (line, message) => {
    const { run } = inFolder({ 's.toml': SWEEP, 'a.toml': simulation(['random', 'random']) });
    const { status, stdout, stderr } = run(line);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('sweep', () => {
  it('gives the same results on one worker and two, and from its own copy of the configs', () => {
    const { run } = inFolder({ 's.toml': SWEEP });
    const { runDir, ...one } = run('sweep s.toml --workers 1 --out one --json').json();
    expect(run('sweep s.toml --workers 2 --json').json()).toMatchObject(one);
    expect(one.points[1]).toMatchObject({ delta: 0, deltaCi95: [0, 0], changedHands: 0 });
    expect(one.points[2].changedHands).toBeGreaterThan(0);

    run('report one --out report.json');
    const { command } = JSON.parse(readFileSync(join(runDir, '../report.json'), 'utf8'));
    const again = lab([...command.split(' ').slice(1), '--json'], { cwd: runDir });
    expect(again.json()).toMatchObject(one);
  });

  it('leads from a delta to its causes, and from a cause to a hand', () => {
    const { run } = inFolder({ 's.toml': SWEEP });
    const { points } = run('sweep s.toml --out one --json').json();
    const { delta, rule } = run('diff one --point 3 --json').json();
    expect(delta).toBe(points[2].delta);
    const [{ cause, examples }] = rule;
    const { parting, phh } = run(`hand one ${examples[0].hand} --point 3 --json`).json();
    expect(cause).toContain(parting.pointRule);
    expect(phh).toContain(`hand = ${examples[0].hand}\n`);
    expect(run('hand one 99999').stderr).toContain('this run has hands 1 to 1500');
  });
});

describe('resume', () => {
  const ENDLESS = SWEEP.replace('1500', '60_000_000\nluck_correction = false');

  /** Sends the signal a moment after the log has grown. Returns the exit code. */
  async function interrupt(cwd: string, args: string[], signal: NodeJS.Signals, delayMs: number) {
    const logSize = () => statSync(join(cwd, 'run/batches.jsonl'), { throwIfNoEntry: false })?.size;
    const before = logSize() ?? 0;
    const child = spawn(process.execPath, [cliPath, ...args, '--workers', '1'], {
      cwd,
      stdio: 'ignore',
    });
    const exited = once(child, 'exit');
    while (child.exitCode === null && (logSize() ?? 0) <= before) await setTimeout(2);
    await setTimeout(delayMs);
    child.kill(signal);
    return (await exited)[0];
  }

  it('has, after Ctrl-C and twenty kills, the results of an unbroken run', async () => {
    const { run, cwd } = inFolder({ 's.toml': ENDLESS });
    expect(await interrupt(cwd, ['sweep', 's.toml', '--out', 'run'], 'SIGINT', 0)).toBe(130);
    const random = new RandomStream(9);
    const exits = [];
    while (exits.length < 20) {
      exits.push(await interrupt(cwd, ['resume', 'run'], 'SIGKILL', random.nextBelow(15)));
    }
    expect(exits).toEqual(Array(20).fill(null));
    run('report run --out so-far.json');
    const soFar = JSON.parse(readFileSync(join(cwd, 'so-far.json'), 'utf8'));
    const unbroken = run(`sweep s.toml --hands ${soFar.hands} --json`).json();
    expect(soFar.hands).toBeGreaterThan(20);
    expect(soFar.players).toEqual(unbroken.players);
    expect(soFar.points.map(({ delta }) => delta)).toEqual(
      unbroken.points.map(({ delta }) => delta),
    );
  });
});
