/**
 * A solution's file is a line of text with the format's version, and then records. A record is its
 * length in four bytes, its SHA-256, and its content. The first is JSON, with the spot. The rest are
 * the parts of the average strategy, as 32-bit floats. All numbers are little-endian.
 */

import { createHash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import type { NamedSpot } from '../../../engine/solver/spot.ts';
import { replaceFileWith } from '../files/replace-file.ts';
import { fileError, fileFaultOf, onFile } from '../files/text-files.ts';
import { Solution, type Workplace } from './solution.ts';

export const SOLUTION_ENDING = '.solution';

const FORMAT = 1;
const TITLE = 'Holdem Lab solution ';
const FIRST_LINE = `${TITLE}${FORMAT}\n`;
const [LENGTH_BYTES, HASH_BYTES] = [4, 32];

interface Header extends NamedSpot {
  readonly iterations: number;
}

const hashOf = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

export async function saveSolution(solution: Solution, file: string): Promise<void> {
  const { name, spot, goal } = solution.named;
  const header: Header = { name, spot, goal, iterations: solution.solved.iterations };
  try {
    await replaceFileWith(file, async (descriptor) => {
      const writeRecord = (content: Uint8Array): void => {
        const length = Buffer.alloc(LENGTH_BYTES);
        length.writeUInt32LE(content.length);
        for (const bytes of [length, hashOf(content), content]) writeFileSync(descriptor, bytes);
      };
      writeFileSync(descriptor, FIRST_LINE);
      writeRecord(Buffer.from(JSON.stringify(header)));
      for await (const part of solution.parts()) {
        writeRecord(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
      }
    });
  } catch (error) {
    throw fileError(file, fileFaultOf(error));
  }
}

export async function openSolution(file: string, place: Workplace): Promise<Solution> {
  const descriptor = onFile(file, () => openSync(file, 'r'));
  try {
    let left = fstatSync(descriptor).size;
    const read = (length: number): Buffer => {
      if (length > left) throw fileError(file, 'the solution is cut short; solve the spot again');
      const bytes = Buffer.alloc(length);
      left -= onFile(file, () => readSync(descriptor, bytes));
      return bytes;
    };
    const readRecord = (): Buffer => {
      const [length, hash] = [read(LENGTH_BYTES).readUInt32LE(), read(HASH_BYTES)];
      const content = read(length);
      if (hashOf(content).equals(hash)) return content;
      throw fileError(file, 'the solution is damaged; solve the spot again');
    };
    const firstLine = read(Math.min(left, FIRST_LINE.length)).toString();
    if (firstLine !== FIRST_LINE) {
      const isNewer = firstLine.startsWith(TITLE);
      throw fileError(
        file,
        isNewer ? 'a newer Holdem Lab saved this solution' : 'this is not a saved solution',
      );
    }
    const { iterations, ...named } = JSON.parse(readRecord().toString()) as Header;
    return await Solution.restore(
      named,
      iterations,
      () => new Float32Array(readRecord().buffer),
      place,
    );
  } finally {
    closeSync(descriptor);
  }
}
