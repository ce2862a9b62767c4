/**
 * Shows many holdings down against one range, in time proportional to their number. On each board
 * it goes through them from worst to best, keeping the weight passed so far: in all, and for each
 * card. What a holding beats is that weight, less the part that shares one of its cards.
 */
import { bitOf, fromHost, hostCardAt, rankOf, ranksIn, suitWith } from './cards';
import { COMBOS } from './ranges';
import { RANKS, ROW_BYTES, VALUES, flushValue, lane, larger, plainValue } from './tables';

// An entry's fields, by offset. The last three are themselves offsets, into the tables below.
const WEIGHT = 0;
const BEATEN = 8;
const CARDS = 16;
const NEXT_OF_VALUE = 24;
const HIGH_OFFSET = 28;
const LOW_OFFSET = 30;
const RANKS_OFFSET = 32;
const ENTRY_BYTES = 40;

const VALUE_WORDS = (VALUES >> 6) + 1;

const ENTRIES = memory.data(COMBOS * ENTRY_BYTES, 8);
const PASSED_BY_CARD = memory.data(64 * 8, 8);
const PLAIN_VALUES = memory.data(RANKS * ROW_BYTES, 2);
// Entries of one value form a linked list, and a bit marks each value that has a list.
const FIRST_OF_VALUE = memory.data(VALUES * 4, 4);
const VALUES_HELD = memory.data(VALUE_WORDS * 8, 8);

export function setEntry(index: i32, hostHigh: i32, hostLow: i32, weight: f64): void {
  const entry = ENTRIES + index * ENTRY_BYTES;
  const high = fromHost(hostHigh);
  const low = fromHost(hostLow);
  store<f64>(entry, weight, WEIGHT);
  store<f64>(entry, 0, BEATEN);
  store<u64>(entry, bitOf(high) | bitOf(low), CARDS);
  store<u16>(entry, high * 8, HIGH_OFFSET);
  store<u16>(entry, low * 8, LOW_OFFSET);
  store<u16>(entry, rankOf(high) * ROW_BYTES + rankOf(low) * 2, RANKS_OFFSET);
}

/** Summed over the boards swept, with ties as half. */
export function weightBeatenBy(index: i32): f64 {
  return load<f64>(ENTRIES + index * ENTRY_BYTES, BEATEN);
}

export function sweepBoard(entries: i32, hostBoard: i32, size: i32, copies: f64): void {
  let board: u64 = 0;
  let boardSet = 0;
  for (let index = 0; index < size; index++) {
    const card = hostCardAt(hostBoard, index);
    board |= bitOf(card);
    boardSet = larger(boardSet, rankOf(card));
  }
  for (let high = 0; high < RANKS; high++) {
    for (let low = 0; low <= high; low++) {
      store<u16>(PLAIN_VALUES + high * ROW_BYTES + low * 2, plainValue(boardSet, size, high, low));
    }
  }
  listByValue(entries, board);
  sweepUpward(copies / 2);
}

function listByValue(entries: i32, board: u64): void {
  const suit = suitWith(board, 3);
  const end = ENTRIES + entries * ENTRY_BYTES;
  for (let entry = ENTRIES; entry < end; entry += ENTRY_BYTES) {
    const cards = load<u64>(entry, CARDS);
    if (cards & board) continue;
    const plain = lane(PLAIN_VALUES + load<u16>(entry, RANKS_OFFSET), 0);
    const value = max(plain, flushValue(ranksIn(cards | board, suit)));
    const next = load<usize>(value * 4, FIRST_OF_VALUE);
    store<usize>(entry, next, NEXT_OF_VALUE);
    store<usize>(value * 4, entry, FIRST_OF_VALUE);
    const word = VALUES_HELD + (value >> 6) * 8;
    store<u64>(word, load<u64>(word) | bitOf(value & 63));
  }
}

/** Leaves the lists empty. */
function sweepUpward(halfCopies: f64): void {
  memory.fill(PASSED_BY_CARD, 0, 64 * 8);
  let passed: f64 = 0;
  for (let word = 0; word < VALUE_WORDS; word++) {
    for (let held = load<u64>(VALUES_HELD + word * 8); held; held &= held - 1) {
      const list = FIRST_OF_VALUE + (word * 64 + i32(ctz(held))) * 4;
      passed = passValue(load<usize>(list), passed, halfCopies);
      store<usize>(list, 0);
    }
    store<u64>(VALUES_HELD + word * 8, 0);
  }
}

/** Credits half before the value's own weight is passed and half after, so that ties count half. */
function passValue(first: usize, passed: f64, halfCopies: f64): f64 {
  let entry = first;
  do {
    const unblocked = passed - passedWith(entry, HIGH_OFFSET) - passedWith(entry, LOW_OFFSET);
    addTo(entry + BEATEN, halfCopies * unblocked);
  } while ((entry = load<usize>(entry, NEXT_OF_VALUE)));
  entry = first;
  do {
    const weight = load<f64>(entry, WEIGHT);
    passed += weight;
    addTo(PASSED_BY_CARD + load<u16>(entry, HIGH_OFFSET), weight);
    addTo(PASSED_BY_CARD + load<u16>(entry, LOW_OFFSET), weight);
  } while ((entry = load<usize>(entry, NEXT_OF_VALUE)));
  entry = first;
  do {
    // The holding's own weight is in the sums of both its cards.
    const twice = passedWith(entry, HIGH_OFFSET) + passedWith(entry, LOW_OFFSET);
    addTo(entry + BEATEN, halfCopies * (passed - (twice - load<f64>(entry, WEIGHT))));
  } while ((entry = load<usize>(entry, NEXT_OF_VALUE)));
  return passed;
}

function passedWith(entry: usize, cardField: i32): f64 {
  return load<f64>(load<u16>(entry + cardField), PASSED_BY_CARD);
}

function addTo(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) + amount);
}
