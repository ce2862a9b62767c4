import { counted } from '../../../engine/config/wording.ts';
import type { ReplayedHand, ReplayStatus } from '../../../engine/formats/phh/read.ts';
import { formatDiagnostic, InputError } from '../../../engine/problems/diagnostic.ts';
import { loadAcpcGame } from '../../host/histories/acpc-game.ts';
import { historyFiles, readHistoryFile } from '../../host/histories/read-histories.ts';
import { EXIT } from '../exit-codes.ts';
import type { HistoryFlags } from '../history-input.ts';
import { formatTable, print, printJson, tell } from '../output.ts';

const STATUSES = ['settled', 'unknown', 'unfinished', 'failed'] as const;

type Tally = Record<ReplayStatus, number>;

interface HandRow {
  readonly id: string;
  readonly file: string;
  readonly ok: boolean;
  readonly status: ReplayStatus;
  /** In the file's units. JSON has no infinity, so a stack of unknown size prints as `null`. */
  readonly finishingStacks: readonly number[] | null;
  /** In the file's units: as stated, by its rule, or else what `finishing_stacks` lack. */
  readonly rake: number;
  readonly error: string | null;
}

export function replay(paths: readonly string[], { json, game }: HistoryFlags): void {
  const acpcGame = loadAcpcGame(game);
  const onUnreadable = (error: InputError): void => {
    tell(error.message);
    process.exitCode = EXIT.invalidInput;
  };
  const rows: HandRow[] = [];
  const tallies: (readonly [file: string, tally: Tally])[] = [];
  const unstatedRakes = { hands: 0, total: 0 };
  for (const file of historyFiles(paths, { onUnreadable })) {
    const tally: Tally = { settled: 0, unknown: 0, unfinished: 0, failed: 0 };
    try {
      replayFile(readHistoryFile(file, acpcGame), (hand) => {
        tally[hand.status]++;
        const row = rowOf(hand, file);
        if (row.rake > 0 && hand.record?.setup.rake === undefined && !hand.record?.isPaidAsStated) {
          unstatedRakes.hands++;
          unstatedRakes.total += row.rake;
        }
        if (json) rows.push(row);
        else if (hand.error !== undefined) print(formatDiagnostic(hand.error));
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onUnreadable(error);
    }
    // A file may turn out unreadable after some of its hands.
    if (STATUSES.some((status) => tally[status] > 0)) tallies.push([file, tally]);
  }

  const total = (status: ReplayStatus): number =>
    tallies.reduce((count, [, tally]) => count + tally[status], 0);
  const failed = total('failed');
  const passed = total('settled') + total('unknown') + total('unfinished');
  if (failed > 0) process.exitCode ??= EXIT.failed;

  if (tallies.length === 0) return;
  if (json) return printJson({ passed, failed, hands: rows });
  const lines = tallies.map(([file, tally]) => [file, ...STATUSES.map((key) => `${tally[key]}`)]);
  if (failed > 0) print('');
  print(formatTable([['file', ...STATUSES], ...lines]));
  print(`\n${passed} passed, ${failed} failed`);
  if (unstatedRakes.hands === 0) return;
  const rake = Number(unstatedRakes.total.toPrecision(12));
  print(
    `The stacks of ${counted(unstatedRakes.hands, 'hand')} lack ${rake} in all, which was taken for rake.`,
  );
}

function replayFile(hands: Iterable<ReplayedHand>, onHand: (hand: ReplayedHand) => void): void {
  const warned = new Set<string>();
  for (const hand of hands) {
    for (const warning of hand.warnings) {
      if (!warned.has(warning.message)) tell(formatDiagnostic(warning));
      warned.add(warning.message);
    }
    onHand(hand);
  }
}

function rowOf({ id, status, record, error }: ReplayedHand, file: string): HandRow {
  const chipsPerUnit = record?.chipsPerUnit ?? 1;
  return {
    id,
    file,
    ok: error === undefined,
    status,
    finishingStacks:
      record?.finishingStacks?.map(
        (chips, at) => (chips + (record.aboveCap?.[at] ?? 0)) / chipsPerUnit,
      ) ?? null,
    rake: (record?.rake ?? 0) / chipsPerUnit,
    error: error === undefined ? null : formatDiagnostic(error),
  };
}
