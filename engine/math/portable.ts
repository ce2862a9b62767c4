/**
 * `Math.exp`, `Math.log` and `Math.pow` round differently from one JavaScript engine to the next.
 * These use only + − × ÷, which IEEE 754 fixes to the bit, so a decision that compares their result
 * with a threshold is the same everywhere. They are accurate to about 14 digits.
 */

// ln 2 in two parts, so that a whole multiple of the first is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const SERIES_TERMS = 14;
const LARGEST_EXPONENT = 709.8;
const SMALLEST_EXPONENT = -745.2;

export function exp(x: number): number {
  if (x > LARGEST_EXPONENT) return Infinity;
  if (x < SMALLEST_EXPONENT) return 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let result = 1;
  for (let term = SERIES_TERMS; term >= 1; term--) result = 1 + (result * rest) / term;
  const factor = doublings < 0 ? 0.5 : 2;
  for (let left = Math.abs(doublings); left > 0; left--) result *= factor;
  return result;
}

export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (x === Infinity) return Infinity;
  if (!(x > 0)) return NaN;
  let doublings = 0;
  let nearOne = x;
  for (; nearOne > Math.SQRT2; doublings++) nearOne *= 0.5;
  for (; nearOne < Math.SQRT1_2; doublings--) nearOne *= 2;
  // ln m = 2 (s + s³/3 + s⁵/5 + …) where s = (m − 1) / (m + 1).
  const s = (nearOne - 1) / (nearOne + 1);
  let series = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) series = 1 / (2 * term + 1) + series * s * s;
  return doublings * LN2_HIGH + (doublings * LN2_LOW + 2 * s * series);
}

/** Bots raise a few numbers to a few powers, again and again. Each entry is a base, an exponent and the result. */
const POWERS_KEPT = 512;
const POWERS = new Float64Array(3 * POWERS_KEPT);

/** For a base of zero or more. */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (exponent === 1) return base;
  const at = 3 * ((base * 7919 + exponent * 611) & (POWERS_KEPT - 1));
  if (POWERS[at] !== base || POWERS[at + 1] !== exponent) {
    POWERS[at] = base;
    POWERS[at + 1] = exponent;
    POWERS[at + 2] = exp(exponent * log(base));
  }
  return POWERS[at + 2];
}

/** `Math.sign` of a 32-bit integer, without the branches that random numbers would mislead. */
export function signOf(integer: number): number {
  return (integer >> 31) - ((0 - integer) >> 31);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}
