/**
 * Nothing in the engine keeps a generator between jobs. Each job names its random numbers by keys,
 * so a result does not depend on the order of the work or on who does it. The rest of this folder
 * serves the same end: arithmetic that rounds alike everywhere, and estimates made from sums that
 * can be merged.
 */

const TWO_TO_32 = 0x1_0000_0000;

/** A bijection on 32-bit words in which each input bit flips about half of the output bits. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/**
 * Random numbers that are a pure function of a list of integer keys, such as a seed, a purpose and
 * a deal number. Streams with different keys are independent, so work can be split in any way and
 * still see the same numbers. The generator is SFC32: 128 bits of state, 32-bit arithmetic only.
 */
export class RandomStream {
  #a = 0x243f6a88;
  #b = 0x13198a2e;
  #c = 0x299f31d0;
  #counter = 1;

  /** Keys are safe integers. */
  constructor(...keys: readonly number[]) {
    for (const key of keys) {
      this.#a = scramble(this.#a ^ key);
      this.#b = scramble((this.#b + this.#a) ^ Math.floor(key / TWO_TO_32));
      this.#c = scramble(this.#c + this.#b);
      this.#a ^= this.#c;
    }
    for (let warmUp = 0; warmUp < 8; warmUp++) this.nextUint32();
  }

  nextUint32(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** Uniform on [0, 1). */
  nextFraction(): number {
    return this.nextUint32() / TWO_TO_32;
  }

  /** Uniform on 0 to `bound` − 1. The bias is under `bound` / 2³², far below any sampling error. */
  nextBelow(bound: number): number {
    return Math.floor(this.nextFraction() * bound);
  }

  /** Puts a uniform random selection of the items, in random order, in the first `count` places. */
  shuffle<Item>(items: { length: number; [index: number]: Item }, count = items.length): void {
    for (let place = 0; place < count; place++) {
      const pick = place + this.nextBelow(items.length - place);
      const item = items[pick];
      items[pick] = items[place];
      items[place] = item;
    }
  }
}

/** Random numbers that are looked up by index, so reading one never shifts another. */
export class RandomTable {
  readonly #firstKey: number;
  readonly #secondKey: number;

  constructor(source: RandomStream) {
    this.#firstKey = source.nextUint32() | 0;
    this.#secondKey = source.nextUint32() | 0;
  }

  /** Uniform on [0, 1). */
  fractionAt(index: number): number {
    const inner = scramble(Math.imul(index, 0x9e3779b9) + this.#firstKey);
    return (scramble(inner ^ this.#secondKey) >>> 0) / TWO_TO_32;
  }
}
