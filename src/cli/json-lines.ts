import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { formatDiagnostic, InputError } from '../../engine/problems/diagnostic.ts';
import { decodeStream } from '../host/files/decode-text.ts';
import { readTextFile } from '../host/files/text-files.ts';
import { EXIT } from './exit-codes.ts';
import { print, tell } from './output.ts';

const MAX_BATCH_MEGABYTES = 200;

/** Prints a line for each query. A bad one gets `{ "error": … }`, so that the lines stay matched. */
export async function answerLines(file: string, answer: (query: object) => unknown): Promise<void> {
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
      print(JSON.stringify(answer(readObject(text.trim()))));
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
