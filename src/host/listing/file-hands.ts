import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { handNumberOf } from '../../../engine/formats/histories/history-reader.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import type { Diagnostic, InputError } from '../../../engine/problems/diagnostic.ts';
import { fileError } from '../files/text-files.ts';
import { historyFilesAt } from '../histories/history-files.ts';
import { readHistories } from '../histories/read-histories.ts';
import { isInside } from '../workspace/workspace-access.ts';

/** The hands of a file or folder. A file that cannot be read counts as one refused hand. */
export function* handsOfFiles(path: string): Generator<FoundHand> {
  const shortened = (fault: Diagnostic): Diagnostic => ({
    ...fault,
    file: fault.file && relative(dirname(path), fault.file),
  });
  const unreadable: FoundHand[] = [];
  const onUnreadable = ({ diagnostics: [fault] }: InputError): void =>
    void unreadable.push({ id: '', file: fault.file, error: shortened(fault) });

  // The user chose this folder, and not what a link in it leads to.
  const files = historyFilesAt(path).filter((file) => {
    const leadsOut = existsSync(file) && !isInside(realpathSync(path), realpathSync(file));
    if (leadsOut) onUnreadable(fileError(file, 'this link leads out of the folder; open it alone'));
    return !leadsOut;
  });

  for (const hand of readHistories(files, { onUnreadable })) {
    if (unreadable.length > 0) yield* unreadable.splice(0);
    const { file, source, details, status, record, recordedStacks, error } = hand;
    const hero = record?.players?.findIndex((name) => name === details?.hero) ?? -1;
    yield {
      id: handNumberOf(hand),
      date: details?.date?.replace('T', ' '),
      file,
      line: source.line,
      status,
      hero: hero < 0 ? undefined : hero,
      record,
      recordedStacks,
      error: error && shortened(error),
    };
  }
  yield* unreadable;
}
