import { dirname, join } from 'node:path';
import { prepareDesktop } from '../build/desktop.js';
import { ELECTRON_FLAGS } from '../build/electron-runtime.js';
import { onSomeDisplay } from '../build/system-packages.js';
import { GENERATIONS, tableOf } from '../scripts/bundled-games.ts';
import { Run } from '../src/host/runs/run.ts';
import { withBundled } from './bundle.ts';
import { answerOf, medianOf, type Section } from './measure.ts';
import type { TimedRun } from './programs/timed-run.ts';
import type { Row } from './report.ts';

const SHORT_RUN = 15_000;
const LONG_RUN = 10 * SHORT_RUN;
const ROUNDS = 3;

type Typical = Omit<TimedRun, 'cpuSeconds'>;

/** Whole runs of the table of generations, by the clock, each in a fresh program. */
function measureRuns(runtime: string[], program: string, worker: string): Promise<Row[]> {
  return withBundled([`bench/programs/${program}.ts`, worker], (entry) => {
    let runs = 0;
    const play = (hands: number, workers: number): TimedRun => {
      const folder = join(dirname(entry), `run-${++runs}`);
      Run.create(folder, tableOf(GENERATIONS, { hands }));
      return answerOf([...runtime, entry, folder, String(workers)]) as TimedRun;
    };
    // The machine's speed drifts, so the kinds of run take turns.
    const rounds = Array.from({ length: ROUNDS }, () => [
      play(SHORT_RUN, 1),
      play(LONG_RUN, 1),
      play(LONG_RUN, 2),
    ]);
    const typical = (kind: number): Typical => ({
      seconds: medianOf(rounds.map((round) => round[kind].seconds)),
      peakMegabytes: Math.max(...rounds.map((round) => round[kind].peakMegabytes)),
    });
    return rowsOf(typical(0), typical(1), typical(2));
  });
}

function rowsOf(short: Typical, long: Typical, shared: Typical): Row[] {
  const [few, many] = [SHORT_RUN, LONG_RUN].map((hands) => `${hands.toLocaleString('en')} hands`);
  return [
    {
      name: `${many}, 1 worker`,
      cost: long.seconds,
      versus: { name: few, cost: short.seconds },
      target: { growth: 10 },
    },
    {
      name: `${many}, 2 workers`,
      cost: shared.seconds,
      versus: { name: '1 worker', cost: long.seconds },
      target: { speed: 1.8 },
    },
    { name: `peak memory, ${few}`, cost: short.peakMegabytes, unit: 'MB', target: { most: 250 } },
    { name: `peak memory, ${many}`, cost: long.peakMegabytes, unit: 'MB', target: { most: 250 } },
  ];
}

export const threadsSection: Section = {
  name: 'threads',
  measure: () => measureRuns([process.execPath], 'on-threads', 'src/host/workers/thread-worker.ts'),
};

export const processesSection: Section = {
  name: 'processes',
  async measure() {
    const electron = onSomeDisplay([await prepareDesktop(), ...ELECTRON_FLAGS]);
    return measureRuns(electron, 'on-processes', 'src/main/workers/pool-process.ts');
  },
};
