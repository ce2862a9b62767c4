import type { Readable } from 'node:stream';
import { LIMITS } from '../../engine/config/limits.ts';
import { readJson } from '../../engine/grid/protocol/json-input.ts';
import type { GridRequest } from '../../engine/grid/protocol/request-json.ts';
import { parseRequest } from '../../engine/grid/protocol/request.ts';
import { InputError } from '../../engine/problems/diagnostic.ts';
import { decodeText } from '../host/files/decode-text.ts';
import { readTextFile } from '../host/files/text-files.ts';

export class TooLargeError extends InputError {}

/** Checked here as well as by the worker, because only the text can place a fault by its line. */
export function requestFromText(text: string, source: string): GridRequest {
  return readJson(text, source, parseRequest).request;
}

export async function requestFromFile(file: string): Promise<GridRequest> {
  return (await readJsonFile(file, parseRequest)).request;
}

/** `-` is standard input. */
export async function readJsonFile<Value>(
  file: string,
  read: (json: unknown) => Value,
): Promise<Value> {
  return file === '-'
    ? readJson(await textFrom(process.stdin, '<stdin>'), '<stdin>', read)
    : readJson(readTextFile(file, LIMITS.fileMegabytes), file, read);
}

export async function requestFromStream(stream: Readable, source: string): Promise<GridRequest> {
  return requestFromText(await textFrom(stream, source), source);
}

/** Stops at the size limit and leaves the stream open, so that its sender can still be told why. */
async function textFrom(stream: Readable, source: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileMegabytes * 1024 * 1024) {
      throw new TooLargeError(`the request is larger than the limit of ${LIMITS.fileMegabytes} MB`);
    }
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), source);
}
