import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { cliPath, lab, projectRoot, scratchFolder } from '../../../test-support/cli.ts';
import {
  heardIn,
  nodeBot,
  survivorsIn,
  SWEPT_BOT,
  TEST_BOT,
  testBot,
} from '../../../test-support/external-bots.ts';

const simulation = (game, ...bots) =>
  `[game]\n${game}\n${bots.map((bot) => `[[players]]\nbot = "${bot}"\n`).join('')}`;

const SWEEP = `[game]
hands = 30
[sweep]
bot = "guest.toml"
seats = ["tuned", "tuned", "always_raise"]
[[sweep.parameters]]
path = "external.action"
values = ["c", "f"]`;

function play(bot, experiment, ...flags) {
  const cwd = scratchFolder({ 'guest.toml': bot, 'a.toml': experiment });
  const command = experiment.includes('[sweep]') ? 'sweep' : 'run';
  const args = [command, 'a.toml', '--out', 'run', '--json', '--allow-commands', ...flags];
  return { cwd, ...lab(args, { cwd }) };
}

const rawOf = ({ players }) => players.map(({ raw }) => raw);
const NO_FAULTS = {
  timeouts: 0,
  crashes: 0,
  badMessages: 0,
  illegalActions: 0,
  ruleDifferences: 0,
  failedExits: 0,
  stops: 0,
};
const duel = simulation('hands = 8', 'guest.toml', 'always_raise');

describe('an external bot', () => {
  it.each([
    ['hands = 300', ['random']],
    [
      'hands = 200\nstacks = [700, 10000, 2500, 4000]\nrake_percent = 5',
      ['random', 'cash_gen1', 'always_raise'],
    ],
    ['hands = 50\nduplicate = false', Array(9).fill('random')],
  ])('that always calls wins just what the built-in one does: %j', (game, others) => {
    const outside = play(testBot('good'), simulation(game, 'guest.toml', ...others)).json();
    const inside = play('', simulation(game, 'always_call', ...others)).json();
    expect(rawOf(outside)).toEqual(rawOf(inside));
    expect(outside.players[0].raw.bbPer100).not.toBe(0);
    expect(outside.signature).toBe(inside.signature);
    expect(outside.external).toEqual([{ name: 'Guest', ...NO_FAULTS }]);
  });

  it('may be one of our own, as a client, and then plays the same hands', () => {
    const client = nodeBot([cliPath, 'acpc', 'always_raise', '--game', '{game}']);
    const game = 'hands = 300\nstacks = [900, 10000, 3000]';
    const outside = play(client, simulation(game, 'guest.toml', 'random', 'cash_gen1')).json();
    const inside = play('', simulation(game, 'always_raise', 'random', 'cash_gen1')).json();
    expect(outside.signature).toBe(inside.signature);
    expect(outside.warnings).toEqual([]);
  });

  it('is started only when allowed, and the refusal shows what would run', () => {
    const cwd = scratchFolder({ 'guest.toml': SWEPT_BOT, 'a.toml': SWEEP });
    expect(lab(['check', 'a.toml'], { cwd }).status).toBe(0);
    const { status, stderr } = lab(['sweep', 'a.toml', '--out', 'run'], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /ACTION=\{action\} .*acpc-bot\.js"? good \{host\} \{port\}\n.*\n {2}with \{action\} as c, f/,
    );
    expect(stderr).toContain('--allow-commands');
    const queued = lab(['sweep', 'a.toml', '--allow-commands', '--queue', 'unused'], { cwd });
    expect(queued.stderr).toContain('a queue never runs commands');
    expect([existsSync(join(cwd, 'run')), heardIn(cwd).size]).toEqual([false, 0]);
  });

  it('moves round the table, also against itself', () => {
    const table = `${simulation('hands = 8\nshuffle_seats = false', 'guest.toml')}count = 2`;
    const processes = [...heardIn(play(testBot('good'), table).cwd).values()];
    const positionsOf = (lines) =>
      lines.flatMap((line) => /:(\d):\d+::/.exec(line)?.[1] ?? []).join('');
    expect(processes.map(positionsOf).sort()).toEqual(['0101', '0101', '1010', '1010']);
  });

  it("shows a search's bounds before it is allowed", () => {
    const search = SWEEP.replace('30', '50000').replace(
      /path[^]*/,
      'path = "external.n"\nfrom = 1\nto = 9\n[search]',
    );
    const cwd = scratchFolder({ 'guest.toml': nodeBot(['{n}'], 'params.n = 2'), 'a.toml': search });
    expect(lab(['sweep', 'a.toml'], { cwd }).stderr).toContain('{n} as 2, any number from 1 to 9');
  });

  it('gets its arguments with no shell between', () => {
    const args = ['-e', 'console.log(process.argv.slice(1, -2).join("|"))', '$HOME; a', '{{x}}'];
    expect(play(nodeBot(args), duel).stderr).toContain('  $HOME; a|{x}');
  });

  it("gets our environment, but not the queue's password", () => {
    vi.stubEnv('HOLDEM_LAB_QUEUE_PASSWORD', 'secret').stubEnv('HOLDEM_LAB_OTHER', 'plain');
    onTestFinished(() => void vi.unstubAllEnvs());
    const script = '`${process.env.HOLDEM_LAB_QUEUE_PASSWORD} ${process.env.HOLDEM_LAB_OTHER}`';
    expect(play(nodeBot(['-p', script]), duel).stderr).toContain('undefined plain');
  });

  it('cannot be asked for its policy', () => {
    const cwd = scratchFolder({ 'guest.toml': testBot('good') });
    const { status, stderr } = lab(['exploit', 'guest.toml', '--hands', '10'], { cwd });
    expect([status, heardIn(cwd).size]).toEqual([2, 0]);
    expect(stderr).toContain('"Guest" is an external bot: its policy is unknown');
  });
});

describe('a sweep of an external bot', () => {
  it('passes each value, and shows no process a deal twice or two seats of one', () => {
    const { cwd, json } = play(SWEPT_BOT, SWEEP);
    const builtIn = SWEEP.replace('"guest.toml"', '"always_call"').replace(
      /\[\[sweep.param[^]*/,
      'challengers = ["always_fold"]',
    );
    const [own, folding] = json().points;
    expect(own).toMatchObject({ delta: 0, changedHands: 0, verdict: 'identical' });
    expect(folding.rawDelta).toEqual(play('', builtIn).json().points[0].rawDelta);
    expect(folding.changedHands).toBe(30);

    // Two seats, three rotations, and the one point that differs beside the unchanged bot.
    const processes = [...heardIn(cwd).values()];
    expect(processes).toHaveLength(2 * 3 * 2);
    const deals = (lines) => lines.filter((line) => line.includes('::'));
    const seen = processes.map((lines) => deals(lines).map((line) => line.split('::')[1]));
    const [firstHands] = seen;
    expect(firstHands).toHaveLength(10);
    // The nth hand of every process is the nth deal, so each meets every deal just once.
    for (const nth of firstHands.keys()) {
      expect(new Set(seen.map((hands) => hands[nth])).size).toBe(3);
    }
  });

  it('replays, splits and reports from its log, and extends only when allowed', () => {
    const { cwd, json } = play(SWEPT_BOT, SWEEP);
    const started = heardIn(cwd).size;
    const run = (...args) => lab(args, { cwd });
    const { decisions, parting } = run('hand', 'run', '5', '--point', '2', '--json').json();
    expect(parting).toMatchObject({ referenceRule: 'call', pointRule: 'fold' });
    expect(decisions[parting.actionIndex].choice).toMatchObject({ action: { kind: 'fold' } });
    expect(run('hand', 'run', '31').stderr).toContain('no hand 31: this run has played 30 hands');
    const { rule } = run('diff', 'run', '--point', '2', '--json').json();
    expect(rule.map(({ cause }) => cause)).toEqual(['call → fold']);
    expect(rule[0].delta).toBeCloseTo(json().points[1].delta, 9);
    run('report', 'run', '--out', 'report.md');
    expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toMatch(/ACPC[^]*--allow-commands/);
    expect(run('resume', 'run', '--hands', '60').status).toBe(2);
    expect(heardIn(cwd).size).toBe(started);

    expect(run('resume', 'run', '--hands', '60', '--allow-commands', '--json').json().hands).toBe(
      60,
    );
    const again = run('sweep', 'run/config/sweep.toml', '--allow-commands', '--json').json();
    expect(again.points[1].rawDelta).toEqual(
      run('resume', 'run', '--json').json().points[1].rawDelta,
    );
  });

  it('gives a verdict in a round robin, where nobody can be asked what it would do', () => {
    const roundRobin = SWEEP.replace(/seats = .*/, 'mode = "round_robin"').replace('"f"', '"r400"');
    const { points } = play(SWEPT_BOT, roundRobin.replace('[game]', '[game]\nseats = 2')).json();
    expect(points.map(({ changedHands }) => changedHands)).toEqual([0, 30]);
    expect(points[1].verdict).not.toBe('identical');
  });

  it.skipIf(spawnSync('python3', ['--version']).error)('runs the example in Python', () => {
    const file = join(projectRoot, 'examples/external/sweep.toml');
    const args = ['sweep', file, '--hands', '150', '--allow-commands', '--json'];
    const { points, external } = lab(args, { cwd: scratchFolder() }).json();
    expect(points.map(({ changedHands }) => changedHands > 0)).toEqual([true, true, false, true]);
    for (const row of external) expect(row).toMatchObject(NO_FAULTS);
  });
});

describe('a faulty bot', () => {
  const FAULTS = [
    [
      'hang',
      'timeouts',
      'timeout',
      /did not answer MATCHSTATE:\S+ within 0\.2 s \(reply_seconds\)/,
    ],
    ['exit', 'crashes', 'crash', /exited with code 3\. Its last output:\n {2}out of ideas/],
    ['nonsense', 'badMessages', 'bad_message', /answered MATCHSTATE:\S+ with "zebra"/],
  ];
  const limitsFor = (conduct) => (conduct === 'hang' ? 'reply_seconds = 0.2\n' : '');

  it.each(FAULTS)('forfeits, and is counted: %s', async (conduct, count, rule) => {
    const { cwd, json } = play(
      testBot(conduct, `${limitsFor(conduct)}max_forfeits = 6`),
      duel.replace('8', '6'),
    );
    const { external, warnings, players } = json();
    const faults = conduct === 'hang' ? 6 : 2;
    expect(external[0]).toMatchObject({ [count]: faults });
    expect(warnings[0]).toMatch(new RegExp(`^Guest forfeited ${faults} hands \\(${faults} `));
    expect(players[0].rules).toContainEqual({ rule, count: faults });
    expect(lab(['hand', 'run', '5'], { cwd }).stdout).toMatch(new RegExp(`fold +${rule}`));
    await expect.poll(() => survivorsIn(cwd)).toEqual([]);
  });

  it.each(FAULTS)(
    'stops the run beyond max_forfeits: %s',
    async (conduct, _count, _rule, cause) => {
      const { cwd, status, stderr } = play(
        testBot(conduct, `${limitsFor(conduct)}max_forfeits = 0`),
        duel,
      );
      expect(status).toBe(1);
      const place = conduct === 'hang' ? 'hand 1 (deal 1' : 'hand 5 (deal 3';
      expect(stderr).toContain(`${place}, seed 42): bot "Guest" `);
      expect(stderr).toMatch(cause);
      await expect.poll(() => survivorsIn(cwd)).toEqual([]);
    },
  );

  it("is not one for a stray line, or an action spelt as ACPC's dealer takes it", () => {
    const results = play(testBot('chatty'), duel).json();
    expect(results.external).toEqual([{ name: 'Guest', ...NO_FAULTS }]);
    expect(rawOf(results)).toEqual(rawOf(play(testBot('good'), duel).json()));
  });

  it('is not resumed once its program, or a module of that, has changed', () => {
    const script = `import './part.mjs'; import ${JSON.stringify(TEST_BOT)};`;
    const files = {
      'guest.toml': nodeBot(['bot.mjs', 'good']),
      'a.toml': duel,
      'bot.mjs': script,
      'part.mjs': '',
    };
    const cwd = scratchFolder(files);
    const extend = (hands) => lab(['resume', 'run', '--hands', hands, '--allow-commands'], { cwd });
    lab(['run', 'a.toml', '--out', 'run', '--allow-commands'], { cwd });
    expect(extend('10').status).toBe(0);
    writeFileSync(join(cwd, 'part.mjs'), '// Edited.');
    expect(extend('12').stderr).toMatch(/program \S+bot.mjs has changed since the run was made/);
    expect(lab(['hand', 'run', '3'], { cwd }).status).toBe(0);
  });

  it('is replaced by a fresh process for the next hand', () => {
    const { cwd, json } = play(testBot('exit'), duel);
    expect(json().external[0].crashes).toBe(4);
    expect(heardIn(cwd).size).toBe(4);
  });

  it('keeps the cause of its first fault, and has it in every point that shares its hands', () => {
    const sweep = SWEEP.replace('30', '6')
      .replace('"tuned", "tuned"', '"tuned"')
      .replace(', "f"', '');
    const { cwd, json } = play(SWEPT_BOT.replace('"good"', '"exit"'), sweep);
    const firstFault = 'exited with code 3, after writing "out of ideas"';
    expect(json().external).toMatchObject(Array(2).fill({ crashes: 2, firstFault }));
    expect(lab(['diff', 'run'], { cwd }).stderr).toContain(firstFault);
    lab(['report', 'run', '--out', 'a.csv'], { cwd });
    expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toMatch(
      /,faults,faultsOfOthers,.*\n.*,2,2,+\n/,
    );
  });

  it('is not cleared by a resume that goes better', () => {
    const onlyOnce = `fs.existsSync('heard') && (process.argv[1] = 'good'); process.argv.splice(1, 0, ''); import(${JSON.stringify(TEST_BOT)})`;
    const { cwd, status } = play(nodeBot(['-e', onlyOnce, 'exit'], 'max_forfeits = 0'), duel);
    expect(status).toBe(1);
    const results = lab(['resume', 'run', '--allow-commands', '--json'], { cwd }).json();
    expect(results).toMatchObject({ complete: true, external: [{ crashes: 1, stops: 1 }] });
    expect(results.warnings[0]).toContain('may flatter it');
    expect(rawOf(results)).toEqual(rawOf(play(testBot('good'), duel).json()));
  });

  it('is reported if it fails after its last decision', () => {
    expect(play(testBot('sore'), duel).json().external).toEqual([
      { name: 'Guest', ...NO_FAULTS, failedExits: 2, firstFault: 'exited with code 4' },
    ]);
  });

  it('has an illegal action made legal, and counted', () => {
    const { external, warnings, players } = play(testBot('good', 'env.ACTION = "r1"'), duel).json();
    expect(external[0].illegalActions).toBe(players[0].decisions);
    expect(players[0].clamped).toBe(players[0].decisions);
    expect(warnings[0]).toContain(`had ${players[0].decisions} illegal actions made legal`);
  });

  it.each([
    [testBot('absent', 'start_seconds = 2'), /did not connect .* within 2 s/],
    [testBot('rude'), /began with "HELLO", not VERSION:2\.0\.0/],
    [nodeBot(['missing.js']), /exited with code 1 before it had connected[^]*missing\.js/],
    ['[external]\ncommand = ["no-such-bot"]', /"no-such-bot": there is no such program/],
    [testBot('good', 'folder = "gone"'), /there is no folder .*gone/],
    [testBot('good', 'folder = "a.toml"'), /there is no folder .*a\.toml/],
    ['[external]\ncommand = ["a.toml"]', /put its interpreter before it/],
  ])('that does not start is an error: %#', async (bot, cause) => {
    const { cwd, status, stderr } = play(bot, duel);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
    await expect.poll(() => survivorsIn(cwd)).toEqual([]);
  });

  it.each(['SIGINT', 'SIGKILL'])('does not outlive a command ended by %s', async (signal) => {
    const cwd = scratchFolder({
      'guest.toml': testBot('hang', 'reply_seconds = 900\nenv.GAME = "{game}"'),
      'a.toml': duel,
    });
    const args = [cliPath, 'run', 'a.toml', '--allow-commands'];
    const env = { ...process.env, TMPDIR: scratchFolder() };
    const command = spawn(process.execPath, args, { cwd, env, stdio: 'ignore' });
    await expect.poll(() => survivorsIn(cwd)).toHaveLength(2);
    expect(readdirSync(env.TMPDIR)).toHaveLength(1);
    command.kill(signal);
    await once(command, 'exit');
    await expect.poll(() => survivorsIn(cwd)).toEqual([]);
    await expect.poll(() => readdirSync(env.TMPDIR)).toEqual([]);
  });
});
