import { app } from 'electron';
import { processPool } from '../../src/main/workers/process-pool.ts';
import { printTimedRun } from './timed-run.ts';

function largestWorkerKilobytes(): number {
  const workers = app.getAppMetrics().filter(({ name }) => name === 'Holdem Lab worker');
  return Math.max(...workers.map(({ memory }) => memory.peakWorkingSetSize));
}

// Electron is not ready until this module has finished, so it cannot be awaited.
app
  .whenReady()
  .then(() => printTimedRun(processPool, largestWorkerKilobytes))
  .then(
    () => app.exit(),
    (error: unknown) => {
      console.error(error);
      app.exit(1);
    },
  );
