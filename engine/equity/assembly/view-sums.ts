/**
 * Weighs rows by the range in the first slot. What a holding meets is the whole range, less the
 * holdings with either of its cards. Its own is among both of those, and so is added once more.
 */
import { bitOf, firstOf } from './cards';
import { weightOf } from './ranges';
import { unseenCards } from './spot';
import { ENTRY_BYTES, rowLength, rowOf } from './view-rows';
import { KINDS, MOST_PAIRS, MOST_VIEWS, kindIn, pairOf, viewAt, viewCount } from './views';

/** The four numbers of an entry, each summed with its weight. */
export const SUMS = memory.data(32, 16);

// By view: the range's weight by pair, and by a card and the kind of its partner.
const PAIR_WEIGHTS = memory.data(MOST_VIEWS * MOST_PAIRS * 8, 16);
const PARTNER_WEIGHTS = memory.data(MOST_VIEWS * 64 * KINDS * 8, 16);
/** By view and pair: its sums against the whole range, and whether they are known yet. */
const WHOLE_SUMS = memory.data(MOST_VIEWS * MOST_PAIRS * 32, 16);
const HAS_WHOLE_SUMS = memory.data(MOST_VIEWS * MOST_PAIRS);

function partnerWeights(viewIndex: i32, card: i32): usize {
  return PARTNER_WEIGHTS + (viewIndex * 64 + card) * KINDS * 8;
}

export function gatherWeights(): void {
  memory.fill(PAIR_WEIGHTS, 0, viewCount * MOST_PAIRS * 8);
  memory.fill(PARTNER_WEIGHTS, 0, viewCount * 64 * KINDS * 8);
  memory.fill(HAS_WHOLE_SUMS, 0, viewCount * MOST_PAIRS);
  for (let index = 0; index < viewCount; index++) {
    for (let rest = unseenCards; rest; rest &= rest - 1)
      gatherCard(index, firstOf(rest), rest ^ bitOf(firstOf(rest)));
  }
}

function gatherCard(viewIndex: i32, card: i32, partners: u64): void {
  const view = viewAt(viewIndex);
  const kind = kindIn(view, card);
  for (let rest = partners; rest; rest &= rest - 1) {
    const partner = firstOf(rest);
    const partnerKind = kindIn(view, partner);
    const weight = weightOf(0, card, partner);
    addTo(PAIR_WEIGHTS + (viewIndex * MOST_PAIRS + pairOf(view, kind, partnerKind)) * 8, weight);
    addTo(partnerWeights(viewIndex, card) + partnerKind * 8, weight);
    addTo(partnerWeights(viewIndex, partner) + kind * 8, weight);
  }
}

function addTo(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) + amount);
}

/** Fills `SUMS`. */
export function sumResults(one: i32, other: i32): void {
  let first = f64x2.splat(0);
  let last = first;
  for (let index = 0; index < viewCount; index++) {
    const view = viewAt(index);
    const oneKind = kindIn(view, one);
    const otherKind = kindIn(view, other);
    const hero = pairOf(view, oneKind, otherKind);
    const row = rowOf(index, hero);
    const whole = wholeSums(index, hero, row);
    const own = v128.load64_zero(row + hero * ENTRY_BYTES);
    const ownWeight = f64x2.splat(weightOf(0, one, other));
    first = f64x2.add(f64x2.add(first, v128.load(whole)), f64x2.mul(ownWeight, firstTwo(own)));
    last = f64x2.add(f64x2.add(last, v128.load(whole, 16)), f64x2.mul(ownWeight, lastTwo(own)));
    const oneWeights = partnerWeights(index, one);
    const otherWeights = partnerWeights(index, other);
    let kind = 0;
    do {
      const withOne = v128.load64_zero(row + pairOf(view, oneKind, kind) * ENTRY_BYTES);
      const withOther = v128.load64_zero(row + pairOf(view, otherKind, kind) * ENTRY_BYTES);
      const oneWeight = v128.load64_splat(oneWeights + kind * 8);
      const otherWeight = v128.load64_splat(otherWeights + kind * 8);
      first = f64x2.sub(
        first,
        f64x2.add(
          f64x2.mul(oneWeight, firstTwo(withOne)),
          f64x2.mul(otherWeight, firstTwo(withOther)),
        ),
      );
      last = f64x2.sub(
        last,
        f64x2.add(
          f64x2.mul(oneWeight, lastTwo(withOne)),
          f64x2.mul(otherWeight, lastTwo(withOther)),
        ),
      );
    } while (++kind < KINDS);
  }
  v128.store(SUMS, first);
  v128.store(SUMS, last, 16);
}

function wholeSums(viewIndex: i32, hero: i32, row: usize): usize {
  const place = viewIndex * MOST_PAIRS + hero;
  const sums = WHOLE_SUMS + place * 32;
  if (load<bool>(place, HAS_WHOLE_SUMS)) return sums;
  const weights = PAIR_WEIGHTS + viewIndex * MOST_PAIRS * 8;
  const end = rowLength(viewIndex, hero) * ENTRY_BYTES;
  let first = f64x2.splat(0);
  let last = first;
  let at = 0;
  do {
    const entry = v128.load64_zero(row + at);
    const weight = v128.load64_splat(weights + at);
    first = f64x2.add(first, f64x2.mul(weight, firstTwo(entry)));
    last = f64x2.add(last, f64x2.mul(weight, lastTwo(entry)));
  } while ((at += ENTRY_BYTES) < end);
  v128.store(sums, first);
  v128.store(sums, last, 16);
  store<bool>(place, true, HAS_WHOLE_SUMS);
  return sums;
}

function firstTwo(entry: v128): v128 {
  return f64x2.convert_low_i32x4_s(i32x4.extend_low_i16x8_s(entry));
}

function lastTwo(entry: v128): v128 {
  return firstTwo(i64x2.shr_u(entry, 32));
}
