import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { Batch } from '../../../engine/experiments/tally/batch.ts';
import { ROW_COLUMNS, type SeatRow } from '../../../engine/experiments/trials/trial-rows.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatLines } from '../../../engine/reports/csv.ts';
import { fileError, onFile } from '../files/text-files.ts';
import type { Executor } from '../workers/executor.ts';
import { logFileOf } from './run-folder.ts';
import { readLog } from './run-log.ts';
import { Run } from './run.ts';
import { inOrder } from './schedule.ts';

const COLUMNS = ['table', ...ROW_COLUMNS] as const;
type TableRow = SeatRow & { readonly table: number };

const FORMATS: Readonly<Record<string, { head: string; lines: (rows: TableRow[]) => string }>> = {
  '.csv': {
    head: formatLines([COLUMNS]),
    lines: (rows) => formatLines(rows.map((row) => COLUMNS.map((name) => row[name]))),
  },
  '.jsonl': { head: '', lines: (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('') },
};

/**
 * Writes a row for each hand and seat of the run's tables, and returns how many. The log holds only
 * sums, so the hands are played again. The file appears only when it is whole.
 */
export async function exportHands(
  run: Run,
  file: string,
  executor: Executor,
  signal?: AbortSignal,
): Promise<number> {
  const format = FORMATS[extname(file).toLowerCase()];
  if (format === undefined) throw fileError(file, 'the file name must end in .csv or .jsonl');
  if (resolve(file) === logFileOf(run.folder))
    throw fileError(file, 'this file is part of the run; choose another name');
  const refuse = (reason: string): InputError =>
    fileError(run.folder, `cannot play its hands again: ${reason}`);
  const reason = run.whyNotPlayable(executor);
  if (reason !== undefined) throw refuse(reason);
  const stages = run.tables.map((_, table) => run.matchAt(table));

  const partial = `${file}.partial`;
  const append = (text: string): void => onFile(file, () => appendFileSync(partial, text));
  onFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(partial, format.head);
  });
  try {
    let count = 0;
    const replays = inOrder(
      batchesOf(run, stages),
      () => 2 * executor.size,
      async ({ table, batch }) => {
        const { firstDeal, deals, recording } = batch;
        const request = {
          experiment: stages[table].experiment,
          range: { firstDeal, deals },
          recording,
        };
        const { rows, digest } = await executor.run('seatRows', request, signal);
        if (String(digest) !== String(batch.digest))
          throw refuse('a bot now plays otherwise than it did');
        return rows.map((row) => ({ table: table + 1, ...row }));
      },
    );
    for await (const rows of replays) {
      append(format.lines(rows));
      count += rows.length;
    }
    onFile(file, () => renameSync(partial, file));
    return count;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Those that count in the results, each once, as the log has them. */
function* batchesOf(
  { folder, manifest }: Run,
  stages: readonly MatchStage[],
): Generator<{ table: number; batch: Batch }> {
  const seen = new Set<string>();
  const found: { table: number; batch: Batch }[] = [];
  const lines = readLog(logFileOf(folder), manifest, (key, batch) => {
    const table = stages.findIndex((stage) => stage.key === key);
    const name = `${key} ${batch.firstDeal}`;
    if (
      table < 0 ||
      batch.deals === 0 ||
      batch.firstDeal >= stages[table].totals.deals ||
      seen.has(name)
    )
      return;
    seen.add(name);
    found.push({ table, batch });
  });
  while (!lines.next().done) yield* found.splice(0);
}
