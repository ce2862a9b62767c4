import type { Command } from 'commander';
import type { HistoryFlags } from '../history-input.ts';
import { readingHistories } from './histories.ts';

export function addReplayCommand(program: Command): void {
  readingHistories(program.command('replay'))
    .description('referee hand histories: every action legal, every recorded stack right')
    .option('--json', 'print every hand as JSON')
    .action(async (files: string[], options: HistoryFlags) => {
      const { replay } = await import('./replay.action.ts');
      replay(files, options);
    });
}
