// The opponents' ranges, which the host copies in: 1,326 weights in each slot.
import { WHOLE_DECK, bitOf, comboOf, firstOf } from './cards';
import { heroCards } from './spot';

export const COMBOS = 1326;
export const MAX_OPPONENTS = 9;
export const RANGES = memory.data(MAX_OPPONENTS * COMBOS * 8, 16);
/** The host writes a list of combos here. */
export const LISTED = memory.data(COMBOS * 2, 2);

const TOTALS = memory.data(MAX_OPPONENTS * 8, 8);
const CARD_WEIGHTS = memory.data(MAX_OPPONENTS * 64 * 8, 8);
const HAS_CARD_WEIGHT = memory.data(MAX_OPPONENTS * 8, 8);

/** A bit for each slot in which every holding that the spot leaves weighs 1. */
let uniformSlots = 0;

/** By two cards, where their holding's weight is within a slot. */
const WEIGHT_OFFSETS = memory.data(64 * 64 * 2, 2);
const COMBO_CARDS = memory.data(COMBOS * 8, 8);

for (let ones = WHOLE_DECK; ones; ones &= ones - 1) {
  for (let others = WHOLE_DECK; others; others &= others - 1) {
    const one = firstOf(ones);
    const other = firstOf(others);
    store<u16>(WEIGHT_OFFSETS + (one * 64 + other) * 2, comboOf(one, other) * 8);
    if (one !== other) store<u64>(comboOf(one, other) * 8, bitOf(one) | bitOf(other), COMBO_CARDS);
  }
}

export function cardsOfCombo(combo: i32): u64 {
  return load<u64>(combo * 8, COMBO_CARDS);
}

function weightAt(slot: i32, one: i32, other: i32): usize {
  return weightsIn(slot) + load<u16>((one * 64 + other) * 2, WEIGHT_OFFSETS);
}

export function weightsIn(slot: i32): usize {
  return RANGES + slot * COMBOS * 8;
}

export function weightOf(slot: i32, one: i32, other: i32): f64 {
  return load<f64>(weightAt(slot, one, other));
}

/** The weight of the holdings made of `card` and one of `partners`. */
export function weightWith(slot: i32, card: i32, partners: u64): f64 {
  if (uniformSlots & (1 << slot))
    return bitOf(card) & heroCards ? 0 : f64(popcnt(partners & ~heroCards));
  let weight: f64 = 0;
  for (let rest = partners; rest; rest &= rest - 1) weight += weightOf(slot, card, firstOf(rest));
  return weight;
}

export function totalWeight(slot: i32): f64 {
  return load<f64>(TOTALS + slot * 8);
}

/** The weight of all holdings with this card. Most are never needed, so each waits to be asked. */
export function cardWeight(slot: i32, card: i32): f64 {
  const address = CARD_WEIGHTS + (slot * 64 + card) * 8;
  const known = load<u64>(HAS_CARD_WEIGHT + slot * 8);
  if (!(known & bitOf(card))) {
    store<f64>(address, weightWith(slot, card, WHOLE_DECK ^ bitOf(card)));
    store<u64>(HAS_CARD_WEIGHT + slot * 8, known | bitOf(card));
  }
  return load<f64>(address);
}

/** Drops the holdings that the spot blocks. Returns the weight left, or NaN if any is negative. */
export function prepareRange(slot: i32): f64 {
  uniformSlots &= ~(1 << slot);
  const weights = weightsIn(slot);
  for (let seen = heroCards; seen; seen &= seen - 1) {
    const card = firstOf(seen);
    for (let rest = WHOLE_DECK ^ bitOf(card); rest; rest &= rest - 1) {
      store<f64>(weightAt(slot, card, firstOf(rest)), 0);
    }
  }
  let sums = f64x2.splat(0);
  let negatives = f64x2.splat(0);
  for (let combo = 0; combo < COMBOS; combo += 2) {
    const pair = v128.load(weights + combo * 8);
    sums = f64x2.add(sums, pair);
    negatives = v128.or(negatives, f64x2.lt(pair, f64x2.splat(0)));
  }
  const total = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
  store<f64>(TOTALS + slot * 8, total);
  store<u64>(HAS_CARD_WEIGHT + slot * 8, 0);
  return v128.any_true(negatives) ? NaN : total;
}

export function prepareUniformRange(slot: i32): f64 {
  for (let combo = 0; combo < COMBOS; combo += 2)
    v128.store(weightsIn(slot) + combo * 8, f64x2.splat(1));
  const total = prepareRange(slot);
  uniformSlots |= 1 << slot;
  return total;
}
