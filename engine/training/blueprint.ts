/**
 * A blueprint is what training arrives at, and the body of a data file. It is a list of 32-bit
 * floats and then a list of bytes. The floats are a header, the buckets' centres, and a record for
 * each entry. The bytes are the entries' chances.
 */
import { sum } from '../math/sum.ts';
import { InputError } from '../problems/diagnostic.ts';
import { CLASS_COUNT } from '../ranges/combos.ts';
import { FEATURES } from './features.ts';
import { type Line, LINE_FIELDS } from './line.ts';
import { FOLDING, MOST_MOVES, type Move } from './moves.ts';
import type { Situation } from './situation.ts';

/** Chances are whole parts of this. Finer ones would store noise, which does not pack. */
export const WHOLE = 32;

export interface Entry extends Situation {
  readonly moves: readonly Move[];
  /** For each move, a chance for each bucket. */
  readonly chances: Uint8Array;
}

export interface Blueprint {
  /** How many there are, by street. */
  readonly buckets: readonly number[];
  readonly centres: Float32Array;
  readonly entries: readonly Entry[];
}

/** It covers the layout, and also what features, lines and depths mean. */
const VERSION = 1;
const MARK = 0xcf_b10e;
const HEADER = 7;
const AMOUNTS = 4;
const RECORD = LINE_FIELDS.length + AMOUNTS + MOST_MOVES;

export function encodeBlueprint({ buckets, centres, entries }: Blueprint): Uint8Array {
  const floats = HEADER + centres.length + RECORD * entries.length;
  const body = new Uint8Array(4 * floats + sum(entries.map(({ chances }) => chances.length)));
  const numbers = new Float32Array(body.buffer, 0, floats);
  numbers.set([MARK, VERSION, entries.length, ...buckets]);
  numbers.set(centres, HEADER);
  let at = 4 * floats;
  entries.forEach(({ line, depth, price, room, moves, chances }, index) => {
    const fields = LINE_FIELDS.map((field) => line[field]);
    const record = [...fields, depth, price, room, moves.length, ...moves];
    numbers.set(record, HEADER + centres.length + RECORD * index);
    body.set(chances, at);
    at += chances.length;
  });
  return body;
}

const notBlueprint = (): InputError => new InputError('it does not hold a trained strategy');

/** The body must start its buffer. Throws an InputError that calls the file "it". */
export function decodeBlueprint(body: Uint8Array): Blueprint {
  const numbers = new Float32Array(body.buffer, 0, body.length >> 2);
  const [mark, version, count, ...buckets] = numbers.subarray(0, HEADER);
  if (mark !== MARK || numbers.length < HEADER) throw notBlueprint();
  if (version > VERSION) {
    throw new InputError(
      `its strategy has version ${version}, but this version of Holdem Lab plays versions up to ` +
        `${VERSION}; use a newer version`,
    );
  }
  const start = HEADER + FEATURES * sum(buckets.slice(1));
  const isSound = [count, ...buckets].every((one) => Number.isInteger(one) && one > 0);
  let at = 4 * (start + RECORD * count);
  if (!isSound || buckets[0] !== CLASS_COUNT || at > body.length) throw notBlueprint();

  const entries = Array.from({ length: count }, (_, index): Entry => {
    let next = start + RECORD * index;
    const read = (): number => numbers[next++];
    const line = {} as Record<keyof Line, number>;
    for (const field of LINE_FIELDS) line[field] = read();
    const [depth, price, room, length] = [read(), read(), read(), read()];
    if (!(length >= 1 && length <= MOST_MOVES && line.street in buckets)) throw notBlueprint();
    const moves = Array.from({ length }, read);
    if (!moves.every((move) => move >= FOLDING)) throw notBlueprint();
    const chances = body.subarray(at, (at += moves.length * buckets[line.street]));
    return { line, depth, price, room, moves, chances };
  });
  if (at !== body.length) throw notBlueprint();
  return { buckets, centres: numbers.subarray(HEADER, start), entries };
}
