import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { z } from 'zod';
import { InputError, formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { checkedObject } from '../../host/checked-object.ts';
import { decodeStream } from '../../host/files/decode-text.ts';
import { readTextFile } from '../../host/files/text-files.ts';
import { EXIT } from '../exit-codes.ts';
import { print, tell } from '../output.ts';

// What the `potential` and `equity` commands share.

export interface QueryOptions {
  readonly board?: string;
  readonly samples?: number;
  readonly seed?: number;
  readonly batch?: string;
  readonly json?: boolean;
}

const MAX_BATCH_MEGABYTES = 200;
const STANDARD_ERRORS_IN_95 = 1.96;

/** A line may carry an earlier answer beside its question, as a file of known values does. */
const ANSWER_KEYS = 'hs ppot npot nutpot rpot ehs equity method stdErr stdErrs warnings'.split(' ');

export const formatPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Half the width of the 95% interval, rounded up so that a sampled figure never looks exact. */
export function formatMargin(stdErr: number): string {
  return `± ${formatPercent(Math.max(1, Math.ceil(STANDARD_ERRORS_IN_95 * stdErr * 1e4)) / 1e4)}`;
}

export function tellWarnings({ warnings = [] }: { readonly warnings?: readonly string[] }): void {
  for (const message of warnings) tell(formatDiagnostic({ severity: 'warning', message }));
}

/** Prints a line for each query. A bad one gets `{ "error": … }`, so that the lines stay matched. */
export async function answerBatch<Schema extends z.ZodObject>(
  file: string,
  schema: Schema,
  answer: (query: z.output<Schema>) => unknown,
): Promise<void> {
  const isPiped = file === '-';
  const source = isPiped ? '<stdin>' : file;
  const lines = isPiped
    ? createInterface({
        input: Readable.from(decodeStream(process.stdin, source)),
        crlfDelay: Infinity,
      })
    : readTextFile(file, MAX_BATCH_MEGABYTES).split(/\r\n?|\n/);
  let line = 0;
  for await (const text of lines) {
    line++;
    if (text.trim() === '') continue;
    try {
      print(JSON.stringify(answer(checkedObject(readObject(text.trim()), schema, ANSWER_KEYS))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = { file: source, span: { line, column: 1 } };
      const message = formatDiagnostic({ severity: 'error', message: error.message, ...place });
      print(JSON.stringify({ error: message }));
      tell(message);
      process.exitCode = EXIT.invalidInput;
    }
  }
}

function readObject(text: string): object {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) throw new InputError(`not JSON: ${error.message}`);
    throw error;
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new InputError('each line must be one JSON object');
}
