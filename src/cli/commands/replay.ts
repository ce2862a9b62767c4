import type { Command } from 'commander';
import type { ReplayOptions } from './replay.action.ts';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('referee hand histories: every action legal, every recorded stack right')
    .argument('<files...>', '.phh and .phhs files')
    .option('--json', 'print every hand as JSON')
    .action(async (files: string[], options: ReplayOptions) => {
      const { replay } = await import('./replay.action.ts');
      replay(files, options);
    });
}
