import { serveTasks } from '../../host/workers/serve-tasks.ts';
import type { ToWorker } from '../../host/workers/worker-messages.ts';

const serve = serveTasks((message) => process.parentPort.postMessage(message));
process.parentPort.on('message', ({ data }) => serve(data as ToWorker));
