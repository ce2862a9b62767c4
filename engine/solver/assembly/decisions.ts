/**
 * Regret matching, four holdings at a time: an action is played in proportion to its positive
 * regret, or all alike if none has any. An average is read in the same way.
 */
import { keptAbove, keptBelow, stride, weight } from './pass';
import { NODE_BYTES, Node, Side, nodeAt } from './records';

/** A smaller total counts as none, so that dividing by it cannot overflow. */
const LEAST_TOTAL: f32 = 1e-25;

/** A negative float is a negative integer too, and this is one instruction. */
function positive(numbers: v128): v128 {
  return i32x4.max_s(numbers, i32x4.splat(0));
}

function hasAny(totals: v128): v128 {
  return f32x4.gt(totals, f32x4.splat(LEAST_TOTAL));
}

/** Divides the opponent's reach among its actions. `averages` gain the parts, unless that is 0. */
export function split(node: Node, side: Side, rows: usize, averages: usize): void {
  const bytes: usize = side.bytes;
  const count = node.childCount;
  const first = rows + usize(node.row) * bytes;
  const end = first + usize(count) * bytes;
  const reach = node.reach;
  const parts = node.firstChild.ownReach;
  const step: usize = stride;
  const toAverage = averages - rows;
  const evenShare = f32x4.splat(1 / f32(count));
  const weights = f32x4.splat(weight);
  for (let at: usize = 0; at < bytes; at += 16) {
    let total = positive(v128.load(first + at));
    for (let row = first + bytes; row < end; row += bytes) {
      total = f32x4.add(total, positive(v128.load(row + at)));
    }
    const whole = v128.load(reach + at);
    const isKnown = hasAny(total);
    const scale = v128.and(f32x4.div(whole, total), isKnown);
    const even = v128.andnot(f32x4.mul(whole, evenShare), isKnown);
    for (let row = first + at, to = parts + at; row < end; row += bytes, to += step) {
      const part = f32x4.add(f32x4.mul(positive(v128.load(row)), scale), even);
      v128.store(to, part);
      if (averages === 0) continue;
      v128.store(row + toAverage, f32x4.add(v128.load(row + toAverage), f32x4.mul(part, weights)));
    }
  }
  for (let action = 0; action < count; action++) {
    const child = nodeAt(changetype<usize>(node.firstChild) + action * NODE_BYTES);
    child.reach = isEmpty(child.ownReach, bytes) ? 0 : child.ownReach;
  }
}

export function isEmpty(vector: usize, bytes: usize): bool {
  for (let at: usize = 0; at < bytes; at += 16) {
    if (v128.any_true(v128.load(vector + at))) return false;
  }
  return true;
}

/** The hero's values where the opponent acts: its chances are already in those of the children. */
export function addUp(node: Node, bytes: usize): void {
  const values = node.values;
  let sofar: usize = 0;
  for (let action = 0; action < node.childCount; action++) {
    const child = nodeAt(changetype<usize>(node.firstChild) + action * NODE_BYTES);
    if (child.reach === 0) continue;
    const more = child.values;
    if (sofar !== 0) {
      for (let at: usize = 0; at < bytes; at += 16) {
        v128.store(values + at, f32x4.add(v128.load(sofar + at), v128.load(more + at)));
      }
    }
    sofar = sofar === 0 ? more : values;
  }
  if (sofar === 0) memory.fill(values, 0, bytes);
  else if (sofar !== values) memory.copy(values, sofar, bytes);
}

export function takeBest(node: Node, bytes: usize): void {
  const values = node.values;
  const step: usize = stride;
  const first = node.firstChild.values;
  const end = first + usize(node.childCount) * step;
  for (let at: usize = 0; at < bytes; at += 16) {
    let best = v128.load(first + at);
    for (let child = first + step; child < end; child += step) {
      best = f32x4.pmax(best, v128.load(child + at));
    }
    v128.store(values + at, best);
  }
}

/** The hero's values where it plays by `rows`. If it learns, those are regrets, and are updated. */
export function blend(node: Node, side: Side, rows: usize, learns: bool): void {
  const bytes: usize = side.bytes;
  const first = rows + usize(node.row) * bytes;
  const end = first + usize(node.childCount) * bytes;
  const values = node.values;
  const children = node.firstChild.values;
  const step: usize = stride;
  const evenShare = f32x4.splat(1 / f32(node.childCount));
  const above = f32x4.splat(keptAbove);
  const below = f32x4.splat(keptBelow);
  for (let at: usize = 0; at < bytes; at += 16) {
    let total = positive(v128.load(first + at));
    let plain = v128.load(children + at);
    let weighted = f32x4.mul(total, plain);
    for (let row = first + bytes, from = children + step; row < end; row += bytes, from += step) {
      const share = positive(v128.load(row + at));
      const value = v128.load(from + at);
      total = f32x4.add(total, share);
      plain = f32x4.add(plain, value);
      weighted = f32x4.add(weighted, f32x4.mul(share, value));
    }
    const even = f32x4.mul(plain, evenShare);
    const mean = v128.bitselect(f32x4.div(weighted, total), even, hasAny(total));
    v128.store(values + at, mean);
    if (!learns) continue;
    for (let row = first + at, from = children + at; row < end; row += bytes, from += step) {
      const regret = v128.load(row);
      const kept = v128.bitselect(below, above, i32x4.shr_s(regret, 31));
      v128.store(row, f32x4.add(f32x4.mul(regret, kept), f32x4.sub(v128.load(from), mean)));
    }
  }
}
