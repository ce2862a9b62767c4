import { resolve } from 'node:path';
import { formatCount } from '../../../engine/reports/numbers.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { exportHands } from '../../host/runs/export-hands.ts';
import { Run } from '../../host/runs/run.ts';
import { threadPool } from '../../host/workers/thread-pool.ts';
import { attendWork } from '../attended-work.ts';
import { permitToReplay } from '../consent.ts';
import { EXIT } from '../exit-codes.ts';
import { print, printJson } from '../output.ts';
import type { ConsentFlags } from '../play-flags.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface ExportFlags extends PluginOptions, ConsentFlags {
  readonly decisions?: boolean;
  readonly player?: string;
  readonly out: string;
  readonly workers?: number;
  readonly json?: boolean;
}

export async function exportRows(
  folder: string,
  { out, workers, plugin = [], json, decisions, player, allowCommands }: ExportFlags,
): Promise<void> {
  const run = new Run(folder);
  const permit = permitToReplay(run, { allowCommands });
  const pool = threadPool(workers, (await loadPlugins(plugin)).plugins);
  const rows = await attendWork(pool, (signal) =>
    exportHands(run, out, pool, { decisions, player, permit, signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    }),
  );
  if (rows === undefined) process.exitCode = EXIT.interrupted;
  else if (json) printJson({ file: resolve(out), rows });
  else print(`Wrote ${formatCount(rows)} rows to ${out}`);
}
