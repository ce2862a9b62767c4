import { describeFlops, flopsCsv, texturesTable } from '../../../engine/reports/flops.ts';
import { surveyFlops } from '../../host/flop-survey.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { threadPool } from '../../host/workers/thread-pool.ts';
import { attendUnkeptWork } from '../attended-work.ts';
import { gridBotOf } from '../grid-bot.ts';
import { requestFromFile } from '../grid-request.ts';
import { formatTable, print, printJson } from '../output.ts';
import type { GridOptions } from './grid.action.ts';

export interface FlopsOptions extends GridOptions {
  readonly sample?: number;
  readonly seed: number;
  readonly workers?: number;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export async function flops(file: string, options: FlopsOptions): Promise<void> {
  const { registry, plugins } = await loadPlugins(options.plugin ?? []);
  const spot = { ...gridBotOf(options, registry), request: await requestFromFile(file) };
  const pool = threadPool(options.workers, plugins);
  const report = await attendUnkeptWork(pool, (signal, bar) =>
    surveyFlops(pool, spot, {
      ...options,
      signal,
      onProgress: (done, total) =>
        bar.update({ hands: done, plannedHands: total, trials: 'flops' }),
    }),
  );
  if (!report) return;
  if (options.json) return printJson(report);
  if (options.csv) return print(flopsCsv(report).trimEnd());
  const { header, rows } = texturesTable(report);
  print(`${describeFlops(report)}\n\n${formatTable([header, ...rows])}`);
}
