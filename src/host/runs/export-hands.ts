import { setMaxListeners } from 'node:events';
import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { eitherOf, quoted } from '../../../engine/config/wording.ts';
import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { Batch } from '../../../engine/experiments/tally/batch.ts';
import { ROW_COLUMNS, type SeatRow } from '../../../engine/experiments/trials/trial-rows.ts';
import type { Digest } from '../../../engine/math/digest.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatLines } from '../../../engine/reports/csv.ts';
import { fileError, onFile } from '../files/text-files.ts';
import type { Permit } from '../served/permit.ts';
import type { Replay } from '../tasks/stage-tasks.ts';
import type { Executor } from '../workers/executor.ts';
import { logFileOf } from './run-folder.ts';
import { readLog } from './run-log.ts';
import { Run } from './run.ts';
import { inOrder } from './schedule.ts';

const COLUMNS = ['table', ...ROW_COLUMNS] as const;
type TableRow = SeatRow & { readonly table: number };

export interface ExportWishes {
  /** A row for each decision, in place of one for each seat. */
  readonly decisions?: boolean;
  /** Only the decisions of the player of this name. */
  readonly player?: string;
  /** Needed if the run has served bots. */
  readonly permit?: Permit;
  readonly signal?: AbortSignal;
}

interface Format {
  readonly head: string;
  /** Plays a batch again. `table` counts from 1. */
  linesOf(batch: Replay, table: number): Promise<{ text: string; count: number; digest: Digest }>;
}

const jsonLines = (rows: readonly object[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');

const csvLines = (rows: readonly TableRow[]): string =>
  formatLines(rows.map((row) => COLUMNS.map((name) => row[name])));

function formatOf(file: string, executor: Executor, wishes: ExportWishes): Format {
  const { decisions, player, signal } = wishes;
  const endings = decisions ? ['.jsonl'] : ['.csv', '.jsonl'];
  const ending = extname(file).toLowerCase();
  if (!endings.includes(ending)) {
    throw fileError(file, `the file name must end in ${endings.join(' or ')}`);
  }
  const formatWith = <Row>(
    head: string,
    play: (batch: Replay) => Promise<{ rows: Row[]; digest: Digest }>,
    lines: (rows: (Row & { table: number })[]) => string,
  ): Format => ({
    head,
    async linesOf(batch, table) {
      const { rows, digest } = await play(batch);
      return { text: lines(rows.map((row) => ({ table, ...row }))), count: rows.length, digest };
    },
  });
  if (decisions) {
    return formatWith(
      '',
      (batch) => executor.run('decisionRows', { ...batch, player }, signal),
      jsonLines,
    );
  }
  const [head, lines] = ending === '.csv' ? [formatLines([COLUMNS]), csvLines] : ['', jsonLines];
  return formatWith(head, (batch) => executor.run('seatRows', batch, signal), lines);
}

function requirePlayer(name: string, stages: readonly MatchStage[]): void {
  const names = new Set(stages.flatMap(({ plan }) => plan.circle.map((one) => one.name)));
  if (names.has(name)) return;
  throw new InputError(
    `no player of this run is called ${quoted(name)}; use ${eitherOf([...names])}`,
  );
}

/**
 * Writes a row for each seat or decision in the hands of the run's tables, and returns how many. The log holds only
 * sums, so the hands are played again. The file appears only when it is whole.
 */
export async function exportHands(
  run: Run,
  file: string,
  executor: Executor,
  wishes: ExportWishes = {},
): Promise<number> {
  const format = formatOf(file, executor, wishes);
  if (resolve(file) === logFileOf(run.folder))
    throw fileError(file, 'this file is part of the run; choose another name');
  const refuse = (reason: string): InputError =>
    fileError(run.folder, `cannot play its hands again: ${reason}`);
  const reason = run.whyNotReplayable(executor);
  if (reason !== undefined) throw refuse(reason);
  const stages = run.tables.map((_, table) => run.matchAt(table));
  if (wishes.player !== undefined) requirePlayer(wishes.player, stages);

  if (wishes.signal) setMaxListeners(0, wishes.signal);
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
          permit: wishes.permit,
        };
        const lines = await format.linesOf(request, table + 1);
        if (String(lines.digest) !== String(batch.digest))
          throw refuse('a bot now plays otherwise than it did');
        return lines;
      },
    );
    for await (const lines of replays) {
      append(lines.text);
      count += lines.count;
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
