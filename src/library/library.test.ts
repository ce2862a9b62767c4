import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cliPath, lab, projectRoot, scratchFolder } from '../../test-support/cli.ts';
import { bundledRegistry } from '../host/bundled-registry.ts';
import { loadExperimentOrBot } from '../host/load-config.ts';
import { Run } from '../host/runs/run.ts';
import * as library from './index.ts';

const { equity, InputError, potential, runExperiment } = library;

test('the exports are those that were promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'InputError',
    'decide',
    'equity',
    'potential',
    'readResults',
    'resumeRun',
    'runExperiment',
    'runGauntlet',
    'runLeague',
    'solve',
    'writeReport',
  ]);
  const source = readFileSync(join(import.meta.dirname, 'index.ts'), 'utf8');
  const types = source.match(/(?<=export type \{)[^}]+/g).flatMap((list) => list.match(/\w+/g));
  expect(types.sort()).toEqual([
    'AuditResults',
    'Decision',
    'DecisionRequest',
    'EquityQuery',
    'ExploitResults',
    'GauntletResults',
    'LeagueResults',
    'PanelSweepResults',
    'PluginApi',
    'Policy',
    'Potential',
    'PotentialQuery',
    'RangeEquity',
    'ResumeOptions',
    'RunOptions',
    'RunResults',
    'SolveOptions',
    'SolveResults',
    'Strategy',
    'StrategyContext',
    'TrainingResults',
  ]);
});

test('cards and ranges are read as people type them', () => {
  // Two of the 44 cards save the kings.
  const [, kings] = equity({ players: ['ah as', 'K♥K♠'], board: '2c 7d 10h 3s' }).equity;
  expect(kings).toBeCloseTo(2 / 44, 12);
  expect(potential({ hole: 'AhAs', board: '2c7dTh3s', range: 'kk,' }).ehs).toBeCloseTo(42 / 44, 12);
});

test.each([
  [() => equity({ players: ['AA', 'KK'], bord: '' }), 'did you mean "board"?'],
  [() => equity(['AA', 'KK']), 'expected an object'],
  [() => potential({ hole: 'AhAx', board: '2c7dTh' }), 'hole: '],
  [() => runExperiment('a.toml', { hands: 0.5 }), '"hands"'],
  [() => runExperiment('missing.toml'), 'no such file'],
])('a bad call is refused (%#)', async (call, message) => {
  const outcome = (async () => call())();
  await expect(outcome).rejects.toThrow(InputError);
  await expect(outcome).rejects.toThrow(message);
});

test('resuming a served bot says how to allow it', async () => {
  const cwd = scratchFolder({ 'a.toml': '[[strategies]]\ntype = "served"\ncommand = ["net"]' });
  const { experiment } = loadExperimentOrBot(join(cwd, 'a.toml'), bundledRegistry());
  const { folder } = Run.create(join(cwd, 'run'), experiment);
  await expect(library.resumeRun(folder)).rejects.toThrow('pass allowCommands: true');
});

test('a script can stop a run, resume it and report it', () => {
  const players = '[[players]]\nbot = "random"\n[[players]]\nbot = "always_call"\n';
  const cwd = scratchFolder({ 'a é.toml': players });
  const script = `
    import * as lab from '${new URL('library.js', pathToFileURL(cliPath))}';
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
    const cut = await lab.runExperiment('a é.toml', { ...options, hands: 400, seed: 5, workers: 1 });
    const whole = await lab.resumeRun(cut.runDir);
    await lab.writeReport(cut.runDir, 'report.md');
    console.log(JSON.stringify([cut, whole, lab.readResults(cut.runDir)]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd });
  const [cut, whole, read] = JSON.parse(String(output));
  const expected = lab(['run', 'a é.toml', '--hands', '400', '--seed', '5', '--json'], { cwd });
  expect(cut.complete).toBe(false);
  expect(whole).toEqual({ ...expected.json(), runDir: cut.runDir });
  expect(read).toEqual(whole);
  expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toContain(whole.signature);
});

test('a script can solve a spot, and stop a solve', async () => {
  const { solve } = await import(pathToFileURL(join(cliPath, '../library.js')).href);
  const file = join(projectRoot, 'configs/spots/example.toml');
  const { grid, ...summary } = await solve(file, { target: 0.05, line: 'check' });
  expect(lab(['solve', file, '--target', '0.05', '--json']).json()).toMatchObject(summary);
  expect(grid.currentPlayer).toBe(1);
  const stopper = new AbortController();
  const stopped = solve(file, { signal: stopper.signal, onProgress: () => stopper.abort() });
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
});

test('a figure that cannot be estimated is null, as it is in JSON', async () => {
  const folder = scratchFolder({
    'a.toml': '[[players]]\nbot = "random"\n[[players]]\nbot = "always_call"',
  });
  const { players } = await runBuilt(join(folder, 'a.toml'), {
    hands: 1,
    out: join(folder, 'run'),
  });
  expect(players[0]).toMatchObject({ stdErr: null, ci95: [null, null] });
});

async function runBuilt(...args) {
  const built = await import(pathToFileURL(join(cliPath, '../library.js')).href);
  return built.runExperiment(...args);
}
