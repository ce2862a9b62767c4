import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lab, scratchFolder } from '../../../test-support/cli.ts';
import { requestFor } from '../../../test-support/grids.ts';

const spotFile = (keys = {}, rest = '') => {
  const all = {
    board: 'Qs7d4d2h',
    pot: 200,
    stack: 600,
    oop: 'QQ+, AKs, 65s',
    ip: 'JJ-77, AQs',
    ...keys,
  };
  const lines = Object.entries(all).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return ['[solve]', ...lines, rest].join('\n');
};

function inFolder(files: Record<string, string>) {
  const cwd = scratchFolder(files);
  return { cwd, run: (...args: string[]) => lab(args, { cwd }) };
}

describe('solve', () => {
  test('gives the same on one worker, on three, and from the saved file', () => {
    const { run } = inFolder({ 'a.toml': spotFile({ board: 'Qs7d4d', target: 0.05 }) });
    const line = ['--line', 'check, check, 2h, bet 132, call, Ac', '--grid'];
    const alone = run('solve', 'a.toml', '--workers', '1', ...line);
    expect(alone.json().tableState.board).toEqual(['Qs', '7d', '4d', '2h', 'Ac']);
    expect(run('solve', 'a.toml', '--workers', '3', '--save', 'a.solution', ...line).stdout).toBe(
      alone.stdout,
    );
    expect(run('solve', 'a.solution', '--workers', '2', ...line).stdout).toBe(alone.stdout);
    const { ev, exploitability, megabytes } = run('solve', 'a.solution', '--json').json();
    expect(ev[0] + ev[1]).toBeCloseTo(200, 9);
    expect(exploitability).toBeLessThanOrEqual(0.05);
    expect(megabytes).toBeGreaterThan(8);
  });

  test('opens a solution of format 1', () => {
    const file = join(import.meta.dirname, 'fixtures', 'format-1.solution');
    const { ev, iterations } = lab(['solve', file, '--json']).json();
    expect([ev[0], iterations]).toEqual([expect.closeTo(123.8695, 3), 59]);
  });

  test("a street's sizes go before the general ones, and a player's before both's", () => {
    const { run } = inFolder({
      'a.toml': spotFile({ bets: [1], ip_bets: [0.25] }, '[solve.river]\noop_bets = ["allin"]'),
    });
    const actionsAfter = (line) =>
      run('solve', 'a.toml', '--json', '--line', line)
        .json()
        .actions.map(({ action }) => action);
    expect(['', 'check', 'check check 3c', 'check check 3c check'].map(actionsAfter)).toEqual([
      ['check', 'bet 200'],
      ['check', 'bet 50'],
      ['check', 'allin 600'],
      ['check', 'bet 50'],
    ]);
  });

  test('says what will not fit, and when the iterations run out', () => {
    const { run } = inFolder({
      'a.toml': spotFile({ board: 'Qs7d4d' }),
      'b.toml': spotFile({ max_iterations: 2 }),
    });
    expect(run('solve', 'a.toml', '--memory', '2')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/needs \d+ MB of memory, and the limit is 2 MB/),
    });
    expect(run('solve', 'a.toml', '--estimate', '--json').json()).toMatchObject({ fits: true });
    const short = run('solve', 'b.toml', '--json');
    expect(short.json()).toMatchObject({ converged: false, iterations: 2 });
    expect(short.stderr).toContain('The target was not met');
  });

  test('places each fault of a file', () => {
    const { run } = inFolder({
      'a.toml': spotFile({ board: 'Qs7d', bets: [75], oop: 'AKx' }, '[solve.turn]\npot = 3'),
    });
    const { status, stderr } = run('solve', 'a.toml');
    expect(status).toBe(2);
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(/^a.toml:2:9: .*3 to 5 cards, not 2/),
      expect.stringMatching(/^a.toml:5:7: .*not a valid range/),
      expect.stringMatching(/^a.toml:7:9: .*as in 0.75 for 75%, not 75/),
      expect.stringMatching(/^a.toml:9:1: .*belongs under \[solve\]/),
    ]);
  });

  test('refuses a line off the tree, and a file that is cut, damaged or newer', () => {
    const { cwd, run } = inFolder({ 'a.toml': spotFile() });
    expect(run('solve', 'a.toml', '--line', 'bet 77').stderr).toContain('its sizes there are: 132');
    run('solve', 'a.toml', '--save', 'a.solution');
    const sound = readFileSync(join(cwd, 'a.solution'));
    const faultIn = (bytes) => {
      writeFileSync(join(cwd, 'b.solution'), bytes);
      const { status, stderr } = run('solve', 'b.solution');
      return status === 2 && stderr;
    };
    expect(faultIn(sound.subarray(0, -5))).toContain('cut short');
    expect(faultIn(sound.with(-5, sound.at(-5) ^ 1))).toContain('damaged');
    expect(faultIn('Holdem Lab solution 2\n')).toContain('newer');
    expect(faultIn('')).toContain('not a saved solution');
  });
});

test('an audit is a run, with the same result on any workers and a report', () => {
  const { cwd, run } = inFolder({});
  const args = ['audit', 'cash_gen1', '--spots', '6', '--stack-bb', '25', '--json'];
  const [one, two] = ['1', '2'].map((workers) =>
    run(...args, '--workers', workers, '--out', workers).json(),
  );
  expect({ ...two, runDir: '' }).toEqual({ ...one, runDir: '' });
  expect(one.rules[0]).toMatchObject({
    loss: expect.any(Number),
    lossCi95: [expect.any(Number), expect.any(Number)],
  });
  for (const file of ['a.md', 'a.csv']) {
    expect(run('report', '1', '--out', file).status).toBe(0);
    expect(readFileSync(join(cwd, file), 'utf8').replaceAll('\\', '')).toContain(one.rules[0].rule);
  }
  expect(run('hand', '1', String(one.rules[0].worstSpots[0].hand)).status).toBe(0);
});

test('flops gives the textures and a row for each flop', () => {
  const { run } = inFolder({ 'a.json': JSON.stringify(requestFor('c c')) });
  const args = ['flops', 'a.json', '--bot', 'always_call', '--sample', '20'];
  const { textures, flops } = run(...args, '--json').json();
  expect(textures[0]).toMatchObject({ texture: 'All', flops: 20, actions: { call: 1 } });
  expect(run(...args, '--csv').stdout).toContain(`\n${flops[0].flop},1105,1176,0,1,`);
});
