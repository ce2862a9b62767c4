/**
 * Counts the nut run-outs of many holdings at once. It goes down each run-out's list, keeping the
 * weight passed so far, in all and for each card, until too much is ahead of whatever may follow.
 */
import {
  COMBO,
  COMPLETES,
  HEADING_BYTES,
  LISTS,
  LIST_END,
  ONE_CARD,
  OTHER_CARD,
  RIVER,
  TURN,
  listsEnd,
} from './nut-lists';
import { MOST_AHEAD } from './nut-share';
import { COMBOS, cardWeight, totalWeight, weightOf, weightsIn } from './ranges';

/** By combo: `WANTED` to begin with, and then 1 more for each nut run-out that is not sure. Others stay 0. */
export const NUT_COUNTS = memory.data(COMBOS * 4, 4);
export const WANTED = 1;
/** Set in a count if rounding could have decided one of its run-outs. */
export const IN_DOUBT = 1 << 30;
/** As a share of the range. */
const DOUBTFUL_MARGIN = 1e-10;

const PASSED_BY_CARD = memory.data(64 * 8, 16);

export function countNuts(): void {
  for (let list = LISTS; list < listsEnd; list = load<usize>(list, LIST_END)) sweepList(list);
}

function sweepList(list: usize): void {
  const turn: i32 = load<u8>(list, TURN);
  const river: i32 = load<u8>(list, RIVER);
  const live =
    totalWeight(0) - cardWeight(0, turn) - cardWeight(0, river) + weightOf(0, turn, river);
  const tooMuch = live * MOST_AHEAD + totalWeight(0) * DOUBTFUL_MARGIN;
  memory.fill(PASSED_BY_CARD, 0, 64 * 8);
  let passed: f64 = 0;
  let mostByCard = f64x2.splat(0);
  const listEnd = load<usize>(list, LIST_END);
  let run = list + HEADING_BYTES;
  let end = load<usize>(run);
  do {
    let entry = run + 4;
    do {
      const weight = load<f64>(weightsIn(0) + (load<u16>(entry, COMBO) & (COMPLETES - 1)) * 8);
      passed += weight;
      const most = f64x2.pmax(
        pass(load<u8>(entry, ONE_CARD), weight),
        pass(load<u8>(entry, OTHER_CARD), weight),
      );
      mostByCard = f64x2.pmax(mostByCard, most);
    } while ((entry += 4) < end);
    if (passed - 2 * f64x2.extract_lane(mostByCard, 0) > tooMuch) return;

    run = end;
    end = load<usize>(run);
    entry = run + 4;
    do {
      const ahead =
        passed - passedWith(load<u8>(entry, ONE_CARD)) - passedWith(load<u8>(entry, OTHER_CARD));
      const combo: i32 = load<u16>(entry, COMBO);
      const isWanted = load<i32>((combo & (COMPLETES - 1)) * 4, NUT_COUNTS) !== 0;
      if (i32(isWanted) & i32(combo >= COMPLETES) & i32(ahead <= tooMuch))
        judge(entry, turn, river, ahead, live);
    } while ((entry += 4) < end);
  } while (end < listEnd);
}

function passedWith(card: i32): f64 {
  return load<f64>(card * 8, PASSED_BY_CARD);
}

/** Returns what has now been passed with this card. */
function pass(card: i32, weight: f64): v128 {
  const passed = passedWith(card) + weight;
  store<f64>(card * 8, passed, PASSED_BY_CARD);
  return f64x2.splat(passed);
}

/** `live` is the weight that the run-out leaves. */
function judge(entry: usize, turn: i32, river: i32, ahead: f64, live: f64): void {
  const one: i32 = load<u8>(entry, ONE_CARD);
  const other: i32 = load<u8>(entry, OTHER_CARD);
  const met =
    live - blockedBy(one, turn, river) - blockedBy(other, turn, river) + weightOf(0, one, other);
  const room = met * MOST_AHEAD - ahead;
  const count = NUT_COUNTS + (load<u16>(entry, COMBO) - COMPLETES) * 4;
  const doubt = i32(abs(room) < totalWeight(0) * DOUBTFUL_MARGIN) * IN_DOUBT;
  store<i32>(count, (load<i32>(count) + i32(room > 0)) | doubt);
}

function blockedBy(card: i32, turn: i32, river: i32): f64 {
  return cardWeight(0, card) - weightOf(0, card, turn) - weightOf(0, card, river);
}
