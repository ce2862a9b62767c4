import type { Command } from 'commander';
import { LIMITS } from '../../../engine/config/limits.ts';
import { wholeNumber } from '../arguments.ts';
import { pluginOption } from '../plugin-option.ts';
import type { WorkerOptions } from './worker.action.ts';

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('play batches from a queue, for runs that other machines submit')
    .requiredOption(
      '--queue <url>',
      'redis://HOST:PORT or rediss://HOST:PORT; HOLDEM_LAB_QUEUE_PASSWORD may hold the password',
    )
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1, LIMITS.workers))
    .addOption(pluginOption())
    .action(async (options: WorkerOptions) => {
      const { work } = await import('./worker.action.ts');
      await work(options);
    });
}
