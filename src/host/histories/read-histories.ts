import {
  type HistoryHand,
  HistoryReader,
} from '../../../engine/formats/histories/history-reader.ts';
import { SeenHands } from '../../../engine/formats/histories/seen-hands.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import { readTextPieces } from '../files/text-files.ts';
import { historyFilesAt } from './history-files.ts';

export interface HistoryOptions {
  /** The stakes of ACPC logs, which do not state them. */
  readonly acpcGame?: HandSetup;
  /** Told of a path that cannot be read, or read on; the others are still read. Without it, that throws. */
  readonly onUnreadable?: (error: InputError) => void;
  /** Told of a hand that came before, which is not given again. */
  readonly onRepeat?: (hand: HistoryHand) => void;
}

/**
 * The hands of files and folders in any format, refereed one at a time and in order. A refused hand
 * comes with its `error`. Of a hand that has been given, only a digest is kept.
 */
export function* readHistories(
  paths: readonly string[],
  options: HistoryOptions = {},
): Generator<HistoryHand> {
  const seen = new SeenHands();
  for (const file of historyFiles(paths, options)) {
    try {
      for (const hand of readHistoryFile(file, options.acpcGame)) {
        const isNew = hand.error || !hand.record || seen.add(lastingNumberOf(hand), hand.record);
        if (isNew) yield hand;
        else options.onRepeat?.(hand);
      }
    } catch (error) {
      report(error, options);
    }
  }
}

/** Not a PHH hand's header if it has a number of its own, since `import` changes headers. */
function lastingNumberOf({ id, details = {} }: HistoryHand): string {
  const { site, tournament, hand = id } = details;
  // Our own runs count hands from 1 in each tournament.
  return site === undefined && tournament !== undefined ? `${tournament}-${hand}` : hand;
}

/** The files at these paths. Each path is looked at only when its turn comes, so faults are told in order. */
export function* historyFiles(
  paths: readonly string[],
  options: HistoryOptions,
): Generator<string> {
  for (const path of paths) {
    try {
      yield* historyFilesAt(path);
    } catch (error) {
      report(error, options);
    }
  }
}

function report(error: unknown, { onUnreadable }: HistoryOptions): void {
  if (!(error instanceof InputError) || onUnreadable === undefined) throw error;
  onUnreadable(error);
}

/** Every hand of one file, repeated or not. Throws an InputError if the file cannot be read on. */
export function* readHistoryFile(file: string, acpcGame?: HandSetup): Generator<HistoryHand> {
  const reader = new HistoryReader(file, acpcGame);
  for (const piece of readTextPieces(file)) yield* reader.add(piece);
  yield* reader.finish();
}
