import { statSync } from 'node:fs';
import { asPhhSection } from '../../../engine/formats/histories/as-phh.ts';
import { formatCounted } from '../../../engine/reports/numbers.ts';
import { Spool } from '../../host/files/spool.ts';
import { errorCodeOf, fileError, fileFaultOf } from '../../host/files/text-files.ts';
import { historyFiles } from '../../host/histories/read-histories.ts';
import { attendWork } from '../attended-work.ts';
import { EXIT } from '../exit-codes.ts';
import { type HistoryFlags, HistoryInput, type SoundHand } from '../history-input.ts';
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

export async function importHands(paths: readonly string[], flags: ImportFlags): Promise<void> {
  const { out, json } = flags;
  prepareOutputFile(out, '.phhs');
  requireNotAmong(paths, out);
  const input = new HistoryInput(paths, flags);
  const refusals: Refusal[] = [];
  const hands = input.hands(({ id, file, error }) => {
    if (json) refusals.push({ id, file, line: error?.span?.line, reason: error?.message });
  });
  const imported = await writeHands(hands, out).catch((error: unknown) => {
    if (errorCodeOf(error) === undefined) throw error;
    throw new Error(`${out}: ${fileFaultOf(error)}`, { cause: error });
  });
  if (imported === 0) tell(`No hand could be read, so ${out} was not written.`);

  if (input.counts.refused > 0) process.exitCode ??= EXIT.failed;
  if (json) printJson({ imported, ...input.counts, refusals });
  else if (imported > 0)
    print(
      [`Wrote ${formatCounted(imported, 'hand')} to ${out}.`, input.note].filter(Boolean).join(' '),
    );
}

/** Gives their number. Without any, the file is left as it was. */
async function writeHands(hands: Iterable<SoundHand>, out: string): Promise<number> {
  const spool = new Spool(out);
  try {
    let [count, sections] = [0, ''];
    for (const hand of hands) {
      sections += asPhhSection(hand, hand.record, ++count);
      if (count % HANDS_PER_WRITE > 0) continue;
      spool.write(sections);
      sections = '';
    }
    spool.write(sections);
    // Attended, so that Ctrl-C does not cut this short step off and leave its temporary file.
    if (count > 0) await attendWork(undefined, () => spool.commit());
    return count;
  } finally {
    spool.close();
  }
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
