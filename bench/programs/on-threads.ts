import { threadPool } from '../../src/host/workers/thread-pool.ts';
import { printTimedRun } from './timed-run.ts';

// A thread has no memory of its own to ask about, so the whole process stands for it.
await printTimedRun(threadPool, () => process.resourceUsage().maxRSS);
