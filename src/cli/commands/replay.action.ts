import {
  type ReplayedHand,
  replayPhh,
  type ReplayStatus,
} from '../../../engine/formats/phh/read.ts';
import { formatDiagnostic, InputError } from '../../../engine/problems/diagnostic.ts';
import { PHH_MEGABYTES } from '../../host/tasks/hand-tasks.ts';
import { readTextFile } from '../../host/files/text-files.ts';
import { EXIT } from '../exit-codes.ts';
import { formatTable, print, printJson, tell } from '../output.ts';

export interface ReplayOptions {
  readonly json?: boolean;
}

/** Just under the longest string that Node can hold: about a million hands. */

const STATUSES = ['settled', 'unknown', 'unfinished', 'failed'] as const;

type Tally = Record<ReplayStatus, number>;

interface HandRow {
  readonly id: string;
  readonly file: string;
  readonly ok: boolean;
  readonly status: ReplayStatus;
  /** In the file's units. JSON has no infinity, so a stack of unknown size prints as `null`. */
  readonly finishingStacks: readonly number[] | null;
  readonly error: string | null;
}

export function replay(files: readonly string[], { json }: ReplayOptions): void {
  const rows: HandRow[] = [];
  const tallies: (readonly [file: string, tally: Tally])[] = [];
  for (const file of files) {
    try {
      const tally = replayFile(file, (hand) => {
        if (json) rows.push(rowOf(hand, file));
        else if (hand.error !== undefined) print(formatDiagnostic(hand.error));
      });
      tallies.push([file, tally]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(error.message);
    }
  }

  const total = (status: ReplayStatus): number =>
    tallies.reduce((count, [, tally]) => count + tally[status], 0);
  const failed = total('failed');
  const passed = total('settled') + total('unknown') + total('unfinished');
  if (tallies.length < files.length) process.exitCode = EXIT.invalidInput;
  else if (failed > 0) process.exitCode = EXIT.failed;

  if (tallies.length === 0) return;
  if (json) return printJson({ passed, failed, hands: rows });
  const lines = tallies.map(([file, tally]) => [file, ...STATUSES.map((key) => `${tally[key]}`)]);
  if (failed > 0) print('');
  print(formatTable([['file', ...STATUSES], ...lines]));
  print(`\n${passed} passed, ${failed} failed`);
}

function replayFile(file: string, onHand: (hand: ReplayedHand) => void): Tally {
  const tally: Tally = { settled: 0, unknown: 0, unfinished: 0, failed: 0 };
  const warned = new Set<string>();
  for (const hand of replayPhh(readTextFile(file, PHH_MEGABYTES), file)) {
    for (const warning of hand.warnings) {
      if (!warned.has(warning.message)) tell(formatDiagnostic(warning));
      warned.add(warning.message);
    }
    tally[hand.status]++;
    onHand(hand);
  }
  return tally;
}

function rowOf({ id, status, record, error }: ReplayedHand, file: string): HandRow {
  const chipsPerUnit = record?.chipsPerUnit ?? 1;
  return {
    id,
    file,
    ok: error === undefined,
    status,
    finishingStacks: record?.finishingStacks?.map((chips) => chips / chipsPerUnit) ?? null,
    error: error === undefined ? null : formatDiagnostic(error),
  };
}
