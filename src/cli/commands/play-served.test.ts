import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { cliPath, lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';
import { heardIn, survivorsIn } from '../../../test-support/external-bots.ts';
import { combosOf, gridOf, requestFor, seatBot } from '../../../test-support/grids.ts';
import { servedBot, serverBot } from '../../../test-support/served-bots.ts';
import { GRID_TASKS } from '../../host/tasks/grid-tasks.ts';

const FLOP = 'r250 c Ah7d2c';
const ALLOW = '--allow-commands';
const RUN = ['run', 'a.toml', '--out', 'run', '--workers', '1', '--json'];

const duel = (hands: number, bot = 'guest.toml', other = 'always_call') =>
  `[game]\nhands = ${hands}\nduplicate = false\n[[players]]\nbot = "${bot}"\n[[players]]\nbot = "${other}"\n`;

const folderWith = (bot: string, more = {}) =>
  scratchFolder({
    'guest.toml': bot,
    'a.toml': duel(20),
    'spot.json': JSON.stringify(requestFor(FLOP)),
    'heard/0': '',
    ...more,
  });

const processesIn = (cwd: string) => [...heardIn(cwd)].filter(([pid]) => pid > 0);
const expectNoSurvivors = (cwd: string) =>
  expect.poll(() => survivorsIn(cwd).filter((pid) => pid > 0)).toEqual([]);

describe('a served program', () => {
  it('is asked by decide, test and compare, once it is allowed', () => {
    const { hand } = requestFor(FLOP);
    const players = hand.players.with(0, { ...hand.players[0], hole_cards: 'KhKd' });
    const cwd = folderWith(servedBot(), {
      'one.json': JSON.stringify({ hand: { ...hand, players } }),
      'tests.toml': 'bot = "guest.toml"\n[[spots]]\nhand = "AA"\nexpect = "shoves at most 99%"',
      'own.toml': duel(4, 'always_call'),
    });
    lab(['run', 'own.toml', '--workers', '1', '--phh', 'own.phhs'], { cwd });
    const commands = [
      'decide one.json --bot guest.toml',
      'test tests.toml',
      'compare guest.toml own.phhs',
    ];
    const statusesWith = (...flags) =>
      commands.map((line) => lab([...line.split(' '), ...flags], { cwd }).status);
    expect([statusesWith(), processesIn(cwd).length]).toEqual([[2, 2, 2], 0]);
    expect([statusesWith(ALLOW), processesIn(cwd).length]).toEqual([[0, 0, 0], 3]);
  });

  it('starts only with consent, replays and resumes, and not once its files have changed', async () => {
    const cwd = folderWith(servedBot('good', 'params.model = "weights"'), { weights: '1' });
    const refused = {
      status: 2,
      stderr: expect.stringMatching(/served-program[^]*add --allow-commands/),
    };
    expect(lab(RUN, { cwd })).toMatchObject(refused);
    expect(lab(['grid', 'spot.json', '--bot', 'guest.toml'], { cwd })).toMatchObject(refused);
    expect(lab([...RUN, ALLOW, '--queue', 'redis://127.0.0.1:1'], { cwd }).stderr).toContain(
      'a queue never runs commands',
    );
    expect(processesIn(cwd)).toEqual([]);

    expect(lab([...RUN, ALLOW], { cwd }).json()).toMatchObject({ hands: 20, reproducible: true });
    expect(lab(['hand', 'run', '3'], { cwd })).toMatchObject(refused);
    expect(lab(['export', 'run', '--out', 'a.csv'], { cwd })).toMatchObject(refused);
    expect(processesIn(cwd)).toHaveLength(1);
    expect(lab(['hand', 'run', '3', ALLOW], { cwd }).stdout).toMatch(/# preflop +p2/);
    const resume = (hands) =>
      lab(['resume', 'run', '--hands', hands, '--workers', '1', '--json', ALLOW], { cwd });
    expect(resume('30').json()).toMatchObject({ hands: 30 });
    appendFileSync(join(cwd, 'weights'), '2');
    expect(resume('40').stderr).toContain('weights has changed since the run was made');
    await expectNoSurvivors(cwd);
  });

  it('gets swept values in its messages, or in its arguments with a process for each', () => {
    const sweep = `[game]\nhands = 8\n[sweep]\nbot = "guest.toml"\nconfirm = false\nseats = ["tuned", "always_raise"]
[[sweep.parameters]]\npath = "served.call"\nvalues = [0, 1]`;
    const [sent, placed] = ['good', 'good {call}'].map((conduct) => {
      const cwd = folderWith(servedBot(conduct, 'params.call = 0.5'), { 'a.toml': sweep });
      const { points } = lab([...RUN.with(0, 'sweep'), ALLOW], { cwd }).json();
      return { deltas: points.map(({ delta }) => delta), processes: processesIn(cwd).length };
    });
    expect(new Set([0, ...sent.deltas]).size).toBe(3);
    expect([sent.processes, placed]).toEqual([1, { deltas: sent.deltas, processes: 3 }]);
  });

  it.each([
    ['crash', 'exited with code 1[^]*out of cheese'],
    ['chat', 'wrote "thinking...", which is no JSON object'],
  ])('stops the run at a fault, and names the bot and the spot: %s', async (conduct, cause) => {
    const cwd = folderWith(servedBot(conduct));
    const { status, stderr } = lab([...RUN, ALLOW], { cwd });
    expect(stderr).toMatch(
      new RegExp(
        `bot "Guest" failed on the flop: .*${cause}[^]*The spot: BB with \\w{4} on \\w{6}, after BTN`,
      ),
    );
    expect(status).toBe(1);
    await expectNoSurvivors(cwd);
  });

  it('that never answers is given up', () => {
    const cwd = folderWith(
      'name = "Mute"\n[[strategies]]\ntype = "served"\ncommand = ["sleep", "600"]\nreply_seconds = 0.01\nstart_seconds = 0.01',
    );
    expect(lab(['grid', 'spot.json', '--bot', 'guest.toml', ALLOW], { cwd }).stderr).toMatch(
      /bot "Mute" .* gave no answer within 0.02 s.*\nThe spot: BB with 1176 holdings/,
    );
  });

  it.skipIf(process.platform === 'win32')('does not outlive a command that is killed', async () => {
    const cwd = folderWith(servedBot('hang', 'reply_seconds = 900'));
    const command = spawn(process.execPath, [cliPath, ...RUN, ALLOW], { cwd, stdio: 'ignore' });
    onTestFinished(() => void command.kill());
    await expect.poll(() => processesIn(cwd)).toHaveLength(2);
    command.kill('SIGKILL');
    await expectNoSurvivors(cwd);
  });
});

describe('a strategy_grid server as a bot', () => {
  async function gridThrough(listener: RequestListener, keys = '', flags = [ALLOW]) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/strategy_grid`;
    const args = [cliPath, 'grid', 'spot.json', '--bot', 'guest.toml', ...flags];
    const options = { cwd: folderWith(serverBot(url, keys)), maxBuffer: 1 << 28 };
    return new Promise<{ stdout: string; stderr: string }>((resolve) =>
      execFile(process.execPath, args, options, (_, stdout, stderr) => resolve({ stdout, stderr })),
    );
  }

  it.each([
    ['v2', 12],
    ['v1', 2],
  ])('gives the grid of the bot behind it, in %s', async (protocol, digits) => {
    const { bot, context } = seatBot('cash_gen3');
    const versions = new Set();
    const { stdout } = await gridThrough(async (incoming, outgoing) => {
      const request = JSON.parse(await text(incoming));
      versions.add(request.protocol_ver);
      outgoing.end(JSON.stringify(GRID_TASKS.strategyGrid({ bot, request }, context)));
    }, `protocol = "${protocol}"`);
    const near = (value) => expect.closeTo(value, digits);
    expect(combosOf(JSON.parse(stdout))).toEqual(
      combosOf(gridOf('cash_gen3', FLOP)).map(({ combo, reach, actions }) => ({
        combo,
        reach: near(reach),
        actions: actions.map((one) => ({ ...one, probability: near(one.probability) })),
      })),
    );
    expect([...versions]).toEqual([protocol]);
  });

  it('is not contacted without consent, and is not followed elsewhere', async () => {
    const paths: string[] = [];
    const redirect: RequestListener = ({ url }, outgoing) => {
      paths.push(url);
      outgoing.writeHead(307, { Location: '/other' }).end();
    };
    expect((await gridThrough(redirect, '', [])).stderr).toMatch(/POST http:[^]*--allow-commands/);
    expect(paths).toEqual([]);
    expect((await gridThrough(redirect)).stderr).toMatch(/bot "Remote" .*status 307\nThe spot: /);
    expect(paths).toEqual(['/strategy_grid']);
  });

  it('is given up if it never answers', async () => {
    const { stderr } = await gridThrough(() => {}, 'reply_seconds = 0.05');
    expect(stderr).toContain('gave no answer within 0.05 s (reply_seconds)');
  });
});

const hasNumpy = spawnSync('python3', ['-c', 'import numpy']).status === 0;

it.skipIf(!hasNumpy)('the example network learns from an export, and plays what it learnt', () => {
  const cwd = scratchFolder({
    'a.toml': duel(1500, 'cash_gen1'),
    'spot.json': JSON.stringify(requestFor('')),
  });
  cpSync(join(projectRoot, 'examples/served'), cwd, { recursive: true });
  lab(RUN, { cwd });
  const flags = ['--player', 'Cash Gen 1', '--out', 'a.jsonl', '--workers', '1', '--json'];
  const { rows } = lab(['export', 'run', ...flags], { cwd }).json();
  const lines = readFileSync(join(cwd, 'a.jsonl'), 'utf8').trimEnd().split('\n');
  expect(lines).toHaveLength(rows);

  const training = ['network.py', 'train', 'a.jsonl', 'network.npz'];
  expect(spawnSync('python3', training, { cwd }).status).toBe(0);
  const grid = lab(['grid', 'spot.json', '--bot', 'network.toml', ALLOW], {
    cwd,
  }).json();
  const foldsWith = (name) => grid.hands.find(({ handName }) => handName === name).strategy[0];
  expect(foldsWith('AA')).toBeLessThan(0.1);
  expect(foldsWith('72o')).toBeGreaterThan(0.9);
  expect(JSON.parse(lines[0]).observation).toHaveLength(grid.obsDebug.observationSize);
});
