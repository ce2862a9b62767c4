// A queue worker that plays nothing: it answers every job with the result that its parent last
// sent it. So all that it does, and makes the others do, is the queue's overhead.
import { bundledRegistry } from '../../src/host/bundled-registry.ts';
import { parseQueueUrl } from '../../src/host/queue/address.ts';
import { workForQueue } from '../../src/host/queue/queue-worker.ts';
import type { BatchResult } from '../../src/host/queue/reply.ts';
import type { BatchRequest } from '../../src/host/tasks/task.ts';
import type { Executor } from '../../src/host/workers/executor.ts';
import { cpuSeconds } from '../measure.ts';

let recorded: BatchResult;
process.on('message', ({ result }: { result?: BatchResult }) => {
  recorded = result ?? recorded;
  process.send?.(cpuSeconds());
});
const orphaned = new AbortController();
process.on('disconnect', () => orphaned.abort());

const answer = async (_task: string, { range }: BatchRequest): Promise<BatchResult> => ({
  ...recorded,
  batch: { ...recorded.batch, ...range },
});
const pool: Executor = { size: 4, plugins: [], run: answer as Executor['run'], close() {} };
const tools = { pool, registry: bundledRegistry(), log() {} };
await workForQueue(parseQueueUrl(process.argv[2]), tools, orphaned.signal);
