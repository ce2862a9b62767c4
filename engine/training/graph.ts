import { sum } from '../math/sum.ts';

/** A game's decisions as the kernel reads them. assembly/records.ts has the layout. */
export interface Graph {
  readonly seats: number;
  readonly words: Uint32Array;
  /** Each iteration starts at one of these, with equal chances. */
  readonly roots: readonly { readonly node: number; readonly pot: number }[];
  readonly streets: readonly StreetCells[];
  readonly situations: number;
}

/**
 * Each bucket has a cell for each move in each situation of its street. They lie together, since a
 * walk reads one bucket's cells in many situations.
 */
export interface StreetCells {
  readonly buckets: number;
  readonly width: number;
}

export const cellsIn = (streets: readonly StreetCells[]): number =>
  sum(streets.map(({ buckets, width }) => buckets * width));

export interface Edge {
  readonly child: number;
  /** What the actor puts in, as a share of the pot. */
  readonly paid: number;
}

export interface Decision {
  /** Decisions in the same situation share their cells, which start at `row` in each bucket. */
  readonly situation: number;
  readonly row: number;
  /** The actor's place among the seats that have not folded. */
  readonly actor: number;
  readonly street: number;
  /** Whether the first edge is a fold. */
  readonly canFold: boolean;
  readonly edges: readonly Edge[];
}

/** Where the betting is over, and the best hand left takes the pot. */
export const END = 0;

const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Uint32Array(FLOAT.buffer);

export function bitsOf(value: number): number {
  FLOAT[0] = value;
  return FLOAT_BITS[0];
}

export class GraphWriter {
  readonly #words = [END];

  /** Returns the node. Its children come before it. */
  add({ situation, row, actor, street, canFold, edges }: Decision): number {
    const node = this.#words.length;
    const small = actor | (street << 8) | (edges.length << 16) | (Number(canFold) << 24);
    this.#words.push(row, situation, small);
    for (const { child, paid } of edges) this.#words.push(child, bitsOf(paid));
    return node;
  }

  words(): Uint32Array {
    return Uint32Array.from(this.#words);
  }
}
