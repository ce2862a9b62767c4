import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  openSync,
  readSync,
} from 'node:fs';
import type { Batch } from '../../../engine/experiments/tally/batch.ts';
import { checksumOf } from '../files/checksum.ts';
import { onFile } from '../files/text-files.ts';
import type { RunManifest } from './manifest.ts';
import type { Steps } from './turns.ts';

/**
 * The log has one line for each batch: `{"check":"<checksum>","batch":<JSON>}`. A line that was torn
 * by a crash or damaged later fails its checksum and is passed over, and its deals are played again.
 */
const LINE = /^\uFEFF?\{"check":"([0-9a-f]{16})","batch":(.*)\}\r?$/s;

const NEWLINE = 0x0a;
const CHUNK_BYTES = 1 << 20;
/** Only damage makes a longer line, and all of it would not fit in a string. */
const MOST_CHUNKS_IN_LINE = 500;

/**
 * Hands each sound batch to `onBatch`, and returns the number of lines that were not sound. Throws an
 * InputError at a record of another run.
 */
export function* readLog(
  file: string,
  { id, hasUnmarkedRecords }: Pick<RunManifest, 'id' | 'hasUnmarkedRecords'>,
  onBatch: (stage: string, batch: Batch) => void,
): Steps<number> {
  let damaged = 0;
  let lineNumber = 0;
  for (const line of existsSync(file) ? linesOf(file) : []) {
    lineNumber++;
    const [, check, json] = LINE.exec(line) ?? [];
    if (json !== undefined && check === checksumOf(json)) {
      onFile(file, () => {
        const { run, stage, ...batch } = JSON.parse(json) as Batch & {
          run?: string;
          stage: string;
        };
        if (run === undefined ? !hasUnmarkedRecords : run !== id) {
          const remedy = "put this run's own log back, or remove this one to play the run anew";
          throw new Error(`line ${lineNumber} was written by another run; ${remedy}`);
        }
        onBatch(stage, batch);
      });
    } else if (line.trim() !== '') {
      damaged++;
    }
    yield;
  }
  return damaged;
}

export class LogWriter {
  readonly #descriptor: number;
  readonly #runId: string;

  constructor(file: string, runId: string) {
    this.#runId = runId;
    this.#descriptor = openSync(file, 'a+');
    if (!endsCleanly(this.#descriptor)) appendFileSync(this.#descriptor, '\n');
  }

  append(stage: string, batch: Batch): void {
    const json = JSON.stringify({ run: this.#runId, stage, ...batch });
    appendFileSync(this.#descriptor, `{"check":"${checksumOf(json)}","batch":${json}}\n`);
  }

  close(): void {
    try {
      fdatasyncSync(this.#descriptor);
    } finally {
      closeSync(this.#descriptor);
    }
  }
}

function endsCleanly(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.of(NEWLINE);
  if (size > 0) readSync(descriptor, last, 0, 1, size - 1);
  return last[0] === NEWLINE;
}

/** In chunks, because a long run's log can be larger than a string may be. */
function* linesOf(file: string): Generator<string> {
  const descriptor = onFile(file, () => openSync(file, 'r'));
  try {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    const read = (): number => onFile(file, () => readSync(descriptor, chunk));
    let pieces: Buffer[] = [];
    for (let size = read(); size > 0; size = read()) {
      let rest = chunk.subarray(0, size);
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        yield Buffer.concat([...pieces, rest.subarray(0, end)]).toString();
        pieces = [];
        rest = rest.subarray(end + 1);
      }
      if (pieces.length < MOST_CHUNKS_IN_LINE) pieces.push(Buffer.from(rest));
    }
    yield Buffer.concat(pieces).toString();
  } finally {
    closeSync(descriptor);
  }
}
