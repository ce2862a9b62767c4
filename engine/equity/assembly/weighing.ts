import { COUNT_BITS } from './group-counts';
import { COUNTS, STANDING_SHIFT } from './holding-counts';
import { COMBOS, LISTED, cardsOfCombo, weightsIn } from './ranges';
import { heroCards, runoutCount } from './spot';
import { LOSS, clearTally, tallyCell } from './tally';

const COUNT_MASK = (1 << COUNT_BITS) - 1;

/** Neighbouring holdings add to different sums, so that none waits for the one before. */
const PARTS = 4;
/** A fourth standing takes the meaningless counts of blocked holdings, which weigh nothing. */
const PARTIAL_BYTES = 4 * PARTS * 32;
const PARTIAL_SUMS = memory.data(PARTIAL_BYTES, 16);

/** Weighs the counts by the range in the first slot, in a fixed order so that the sums are portable. */
export function tallyExactly(): void {
  const runouts = runoutCount();
  const mask = i32x4.splat(COUNT_MASK);
  memory.fill(PARTIAL_SUMS, 0, PARTIAL_BYTES);
  for (let combo = 0; combo < COMBOS; combo += 2) {
    const counts = v128.load64_zero(COUNTS + combo * 4);
    const wins = v128.and(counts, mask);
    const losses = v128.and(i32x4.shr_u(counts, COUNT_BITS), mask);
    const completed = v128.and(i32x4.shr_u(counts, 2 * COUNT_BITS), mask);
    const ties = i32x4.sub(i32x4.splat(runouts), i32x4.add(wins, losses));
    const winsAndTies = v128.shuffle<i32>(wins, ties, 0, 4, 1, 5);
    const bothLosses = v128.shuffle<i32>(i32x4.sub(losses, completed), completed, 0, 4, 1, 5);
    const weights = weightsIn(0) + combo * 8;
    weighHolding(combo, weights, winsAndTies, bothLosses);
    weighHolding(combo + 1, weights + 8, highHalf(winsAndTies), highHalf(bothLosses));
  }
  addUpParts();
}

/** The same, to the bit, for a range that is a list of combos in order, with their weights in the first slot. */
export function tallyListed(length: i32): void {
  const runouts = runoutCount();
  memory.fill(PARTIAL_SUMS, 0, PARTIAL_BYTES);
  for (let at = 0; at < length; at++) {
    const combo: i32 = load<u16>(at * 2, LISTED);
    if (cardsOfCombo(combo) & heroCards) continue;
    const counts = load<i32>(combo * 4, COUNTS);
    const wins = counts & COUNT_MASK;
    const losses = (counts >> COUNT_BITS) & COUNT_MASK;
    const completed = (counts >> (2 * COUNT_BITS)) & COUNT_MASK;
    weighHolding(
      combo,
      weightsIn(0) + at * 8,
      twoLanes(wins, runouts - wins - losses),
      twoLanes(losses - completed, completed),
    );
  }
  addUpParts();
}

function twoLanes(first: i32, second: i32): v128 {
  return i32x4.replace_lane(i32x4.splat(first), 1, second);
}

function addUpParts(): void {
  clearTally();
  for (let standing = 0; standing < 3; standing++) {
    for (let part = 0; part < PARTS; part++) {
      addTo(tallyCell(standing, 0), v128.load(partialSums(standing, part)));
      addTo(tallyCell(standing, LOSS), v128.load(partialSums(standing, part), 16));
    }
  }
}

function partialSums(standing: i32, part: i32): usize {
  return PARTIAL_SUMS + (standing * PARTS + part) * 32;
}

function weighHolding(combo: i32, weightAt: usize, winsAndTies: v128, bothLosses: v128): void {
  const sums = partialSums(load<i32>(COUNTS + combo * 4) >>> STANDING_SHIFT, combo & (PARTS - 1));
  const weight = v128.load64_splat(weightAt);
  addTo(sums, f64x2.mul(weight, f64x2.convert_low_i32x4_s(winsAndTies)));
  addTo(sums + 16, f64x2.mul(weight, f64x2.convert_low_i32x4_s(bothLosses)));
}

function highHalf(lanes: v128): v128 {
  return v128.shuffle<i32>(lanes, lanes, 2, 3, 2, 3);
}

function addTo(address: usize, amounts: v128): void {
  v128.store(address, f64x2.add(v128.load(address), amounts));
}
