// SplitMix64 (Steele, Lea and Flood, 2014).
let state: u64 = 0;

export function seedRandom(high: u32, low: u32): void {
  state = ((<u64>high) << 32) | (<u64>low);
}

/* eslint-disable no-loss-of-precision -- AssemblyScript reads these as 64-bit integers */
function nextWord(): u32 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return <u32>(mixed >> 32);
}
/* eslint-enable no-loss-of-precision */

/** Uniform on [0, 1). */
export function nextFraction(): f32 {
  return <f32>(nextWord() >> 8) * (<f32>1 / <f32>(1 << 24));
}

export function nextBelow(bound: u32): u32 {
  return <u32>((<u64>nextWord() * <u64>bound) >> 32);
}
