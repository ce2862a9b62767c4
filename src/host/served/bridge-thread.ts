import { workerData } from 'node:worker_threads';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { BridgeEnd, Errand, Outcome } from './bridge-messages.ts';
import { postJson } from './post-json.ts';
import { RunningPrograms } from './running-programs.ts';

const { port, bell } = workerData as BridgeEnd;
const programs = new RunningPrograms();

function report(outcome: Outcome): void {
  port.postMessage(outcome);
  Atomics.store(bell, 0, 1);
  Atomics.notify(bell, 0);
}

port.on('close', () => programs.stopAll());
port.on('message', (errand: Errand) => {
  ('url' in errand ? postJson(errand) : programs.ask(errand)).then(report, (error: unknown) =>
    report({ fault: `could not be asked: ${messageOf(error)}` }),
  );
});
