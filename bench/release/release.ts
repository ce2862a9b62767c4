import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildCli } from '../../build/bundles.js';
import { prepareDesktop } from '../../build/desktop.js';
import { ELECTRON_FLAGS } from '../../build/electron-runtime.js';
import { inTemporaryFolder, SetupError, tool } from '../../build/scripting.js';
import { onSomeDisplay } from '../../build/system-packages.js';
import { answerOf, medianOf, outputOf, type Section } from '../measure.ts';
import type { Row } from '../report.ts';
import { writeFiles } from './files.ts';
import { secondsForFlopGrid } from './flop-grids.ts';

const ROUNDS = 3;

interface Outcome {
  readonly signature?: string;
  readonly players?: readonly { readonly stdErr: number }[];
}

interface Timed {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly outcome: Outcome;
}

const programOf = (checkout: string): string => resolve(checkout, 'dist', 'holdem-lab.js');

function timed(checkout: string, args: readonly string[]): Timed {
  return inTemporaryFolder((folder) => {
    // The first release's exploit kept no run.
    const out = args[0] === 'exploit' && checkout !== '.' ? [] : ['--out', join(folder, 'run')];
    const timer = [process.execPath, 'bench/programs/time-command.js', programOf(checkout)];
    const lines = outputOf([...timer, ...args, ...out, '--json'])
      .trimEnd()
      .split('\n');
    const cost = JSON.parse(lines.pop() ?? '') as Omit<Timed, 'outcome'>;
    return { ...cost, outcome: JSON.parse(lines.join('\n')) as Outcome };
  });
}

/** They take turns, and each gets the median of its rounds. */
function inTurn<Result>(
  works: readonly (() => Result)[],
  cost: (result: Result) => number,
): Result[] {
  const rounds = Array.from({ length: ROUNDS }, () => works.map((work) => work()));
  return works.map((_, at) => {
    const own = rounds.map((round) => round[at]);
    return own[own.map(cost).indexOf(medianOf(own.map(cost)))];
  });
}

function rowOf(name: string, cost: number, before: number, speed: number): Row {
  return { name, cost, versus: { name: 'the release', cost: before }, target: { speed } };
}

function requireSameHands(...runs: readonly Timed[]): void {
  const signatures = new Set(runs.map(({ outcome }) => outcome.signature));
  if (signatures.size > 1)
    throw new Error(`The same run has the signatures ${[...signatures].join(', ')}.`);
}

function tableRows(release: string, files: string): Row[] {
  const run = (checkout: string, file: string) => (): Timed =>
    timed(checkout, ['run', join(files, file), '--workers', '1']);
  const [before, now, early, thorough] = inTurn(
    [
      run(release, 'table.toml'),
      run('.', 'table.toml'),
      run('.', 'early.toml'),
      run('.', 'thorough.toml'),
    ],
    ({ cpuSeconds }) => cpuSeconds,
  );
  requireSameHands(before, now, thorough);
  const errorsOf = ({ outcome }: Timed): number[] =>
    outcome.players?.map(({ stdErr }) => stdErr) ?? [];
  const share = Math.max(...errorsOf(thorough).map((error, at) => error / errorsOf(before)[at]));
  return [
    rowOf('three generations', now.cpuSeconds, before.cpuSeconds, 2),
    rowOf('the same with mc_stop_early', early.cpuSeconds, before.cpuSeconds, 2),
    rowOf(
      'the same intervals, by the thorough method',
      thorough.cpuSeconds * share * share,
      before.cpuSeconds,
      1,
    ),
  ];
}

function exploitRow(release: string, files: string): Row {
  const args = ['exploit', join(files, 'bots', 'cash_gen3.toml'), '--workers', '1'];
  const works = [release, '.'].map((checkout) => () => timed(checkout, args).cpuSeconds);
  const [before, now] = inTurn(works, Number);
  return rowOf('exploit cash_gen3', now, before, 5);
}

async function gridRow(release: string, files: string): Promise<Row> {
  const bot = join(files, 'bots', 'cash_gen3.toml');
  const before = await secondsForFlopGrid(programOf(release), bot);
  return rowOf('a flop grid without EVs', await secondsForFlopGrid(programOf('.'), bot), before, 5);
}

function sweepRows(release: string, files: string, electron: string): Row[] {
  const args = ['sweep', join(files, 'sweep.toml')];
  const [before, now] = inTurn(
    [release, '.'].map((checkout) => () => timed(checkout, args)),
    ({ seconds }) => seconds,
  );
  requireSameHands(before, now);
  const inApp = (checkout: string) => (): number => {
    const app = [electron, ...ELECTRON_FLAGS, resolve(checkout, 'out', 'main', 'index.js')];
    const program = [...tool('tsx'), 'bench/programs/time-app-run.ts', files];
    const answer = inTemporaryFolder((home) => answerOf(onSomeDisplay([...program, home, ...app])));
    return (answer as Timed).seconds;
  };
  const [beforeInApp, nowInApp] = inTurn([release, '.'].map(inApp), Number);
  return [
    rowOf('a short sweep, by the clock', now.seconds, before.seconds, 2),
    rowOf('the same in the app', nowInApp, beforeInApp, 2),
  ];
}

/** What users wait for, against a built checkout of the first release. */
export const releaseSection: Section = {
  name: 'release',
  async measure() {
    const release = process.env.HOLDEM_LAB_RELEASE;
    if (release === undefined)
      throw new SetupError('Set HOLDEM_LAB_RELEASE to a built checkout of commit 6e7a198.');
    buildCli();
    const electron = await prepareDesktop();
    const files = mkdtempSync(join(tmpdir(), 'holdem-lab-bench-'));
    try {
      writeFiles(files);
      const rows = [...tableRows(release, files), exploitRow(release, files)];
      return [...rows, await gridRow(release, files), ...sweepRows(release, files, electron)];
    } finally {
      rmSync(files, { recursive: true, force: true });
    }
  },
};
