// A set of hand values, a bit each, from which they are taken best first.
import { bitOf } from './cards';
import { VALUES } from './tables';

const WORDS = memory.data(((VALUES >> 6) + 1) * 8, 8);

/** No word above this one has a bit. */
let highest = -1;
let count = 0;

export function noteValue(value: i32): void {
  const word = WORDS + (value >> 6) * 8;
  count += i32((load<u64>(word) & bitOf(value & 63)) === 0);
  store<u64>(word, load<u64>(word) | bitOf(value & 63));
  highest = max(highest, value >> 6);
}

export function hasNotedValue(): bool {
  return count > 0;
}

export function takeBestValue(): i32 {
  while (load<u64>(highest * 8, WORDS) === 0) highest--;
  const bits = load<u64>(highest * 8, WORDS);
  const bit = 63 - i32(clz(bits));
  store<u64>(highest * 8, bits ^ bitOf(bit), WORDS);
  count--;
  return highest * 64 + bit;
}
