import { createReadStream } from 'node:fs';
import {
  handNumberOf,
  type HistoryHand,
  HistoryReader,
} from '../../../engine/formats/histories/history-reader.ts';
import { SeenHands } from '../../../engine/formats/histories/seen-hands.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import { decodeStream } from '../files/decode-text.ts';
import { errorCodeOf, fileError, fileFaultOf } from '../files/text-files.ts';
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
export async function* readHistories(
  paths: readonly string[],
  options: HistoryOptions = {},
): AsyncGenerator<HistoryHand> {
  const seen = new SeenHands();
  for (const file of historyFiles(paths, options)) {
    try {
      for await (const hand of readHistoryFile(file, options.acpcGame)) {
        const isNew = hand.error || !hand.record || seen.add(handNumberOf(hand), hand.record);
        if (isNew) yield hand;
        else options.onRepeat?.(hand);
      }
    } catch (error) {
      report(error, options);
    }
  }
}

export function historyFiles(paths: readonly string[], options: HistoryOptions): string[] {
  return paths.flatMap((path) => {
    try {
      return historyFilesAt(path);
    } catch (error) {
      report(error, options);
      return [];
    }
  });
}

function report(error: unknown, { onUnreadable }: HistoryOptions): void {
  if (!(error instanceof InputError) || onUnreadable === undefined) throw error;
  onUnreadable(error);
}

/** Every hand of one file, repeated or not. Throws an InputError if the file cannot be read on. */
export async function* readHistoryFile(
  file: string,
  acpcGame?: HandSetup,
): AsyncGenerator<HistoryHand> {
  const reader = new HistoryReader(file, acpcGame);
  try {
    for await (const piece of decodeStream(createReadStream(file), file)) yield* reader.add(piece);
  } catch (error) {
    throw errorCodeOf(error) === undefined ? error : fileError(file, fileFaultOf(error));
  }
  yield* reader.finish();
}
