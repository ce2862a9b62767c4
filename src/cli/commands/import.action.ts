import { statSync, writeFileSync } from 'node:fs';
import { asPhhSection } from '../../../engine/formats/histories/as-phh.ts';
import { formatCounted } from '../../../engine/reports/numbers.ts';
import { replaceFileWith } from '../../host/files/replace-file.ts';
import { errorCodeOf, fileError, fileFaultOf } from '../../host/files/text-files.ts';
import { historyFiles } from '../../host/histories/read-histories.ts';
import { EXIT } from '../exit-codes.ts';
import { type HistoryFlags, HistoryInput } from '../history-input.ts';
import { prepareOutputFile } from '../output-file.ts';
import { print, printJson, tell } from '../output.ts';

export interface ImportFlags extends HistoryFlags {
  readonly out: string;
}

interface Refusal {
  readonly id: string;
  readonly file: string;
  readonly line: number | undefined;
  readonly reason: string | undefined;
}

const HANDS_PER_WRITE = 200;

/** Leaves the output file as it was. */
class NothingToWrite extends Error {}

export async function importHands(paths: readonly string[], flags: ImportFlags): Promise<void> {
  const { out, json } = flags;
  prepareOutputFile(out, '.phhs');
  requireNotAmong(paths, out);
  const input = new HistoryInput(paths, flags);
  const refusals: Refusal[] = [];
  const hands = input.hands(({ id, file, error }) => {
    if (json) refusals.push({ id, file, line: error?.span?.line, reason: error?.message });
  });
  let imported = 0;
  try {
    await replaceFileWith(out, (descriptor) => {
      let sections = '';
      for (const hand of hands) {
        sections += asPhhSection(hand, hand.record, ++imported);
        if (imported % HANDS_PER_WRITE > 0) continue;
        writeFileSync(descriptor, sections);
        sections = '';
      }
      if (imported === 0) throw new NothingToWrite();
      writeFileSync(descriptor, sections);
      return Promise.resolve();
    });
  } catch (error) {
    if (errorCodeOf(error) !== undefined)
      throw new Error(`${out}: ${fileFaultOf(error)}`, { cause: error });
    if (!(error instanceof NothingToWrite)) throw error;
    tell(`No hand could be read, so ${out} was not written.`);
  }

  if (input.counts.refused > 0) process.exitCode ??= EXIT.failed;
  if (json) printJson({ imported, ...input.counts, refusals });
  else if (imported > 0)
    print(
      [`Wrote ${formatCounted(imported, 'hand')} to ${out}.`, input.note].filter(Boolean).join(' '),
    );
}

/** Replacing a file that is read would lose its refused hands and its comments. */
function requireNotAmong(paths: readonly string[], out: string): void {
  const identityOf = (file: string): string | undefined => {
    const found = statSync(file, { throwIfNoEntry: false, bigint: true });
    return found && `${found.dev}:${found.ino}`;
  };
  const target = identityOf(out);
  if (target === undefined) return;
  const files = [...historyFiles(paths, { onUnreadable: () => undefined })];
  if (files.some((file) => identityOf(file) === target)) {
    throw fileError(
      out,
      'it is among the files to import; write to another file, outside their folders',
    );
  }
}
