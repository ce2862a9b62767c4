/**
 * Divides ranges into strong hands, draws and the rest, by a ranking. Every sum is taken in the order of
 * the combos, from one end, because its last digit can decide a bot's play.
 */
import { COMBOS } from './ranges';
import { DRAWS, MOST_RUNS, RUNS, blockedRun, runStart, runWith } from './rankings';

/** The range that the host gives or takes. */
export const NARROWED = memory.data(COMBOS * 8, 16);

// Scratch space: by run, its weight; and by run and draw, a factor.
const RUN_WEIGHTS = memory.data(MOST_RUNS * 8, 8);
const FACTORS = memory.data(MOST_RUNS * 16, 16);
const EARLIER_FACTORS = memory.data(MOST_RUNS * 16, 16);

/** The strongest share of a range has the runs before `edge`, and the part `kept` of that one. */
let edge = 0;
let kept: f64 = 0;

function findEdge(ranking: usize, room: f64): void {
  let run = 0;
  for (const end = blockedRun(ranking); run < end && runWeight(run) <= room; run++)
    room -= runWeight(run);
  edge = run;
  kept = run < blockedRun(ranking) ? room / runWeight(run) : 0;
}

function runWeight(run: i32): f64 {
  return load<f64>(run * 8, RUN_WEIGHTS);
}

function addToRun(run: i32, weight: f64): void {
  store<f64>(run * 8, runWeight(run) + weight, RUN_WEIGHTS);
}

/** Among all holdings alike, but for those with the `dead` card, if it is not −1. */
function findEvenEdge(ranking: usize, share: f64, dead: i32): void {
  const blocked = blockedRun(ranking);
  for (let run = 0; run <= blocked; run++) {
    store<f64>(run * 8, runStart(ranking, run + 1) - runStart(ranking, run), RUN_WEIGHTS);
  }
  for (let other = 0; dead >= 0 && other < 52; other++) {
    if (other !== dead) addToRun(runWith(ranking, dead, other), -1);
  }
  const live = f64(COMBOS - (dead >= 0 ? 51 : 0)) - runWeight(blocked);
  findEdge(ranking, live * share);
}

/** Each vector has the factor of a holding without a strong draw, and that of one with it. */
function tableFactors(ranking: usize, table: usize, strong: v128, onEdge: v128, weak: v128): void {
  for (let run = 0, last = blockedRun(ranking); run <= last; run++) {
    v128.store(table + run * 16, run < edge ? strong : run === edge ? onEdge : weak);
  }
}

function factorOf(ranking: usize, combo: i32): f64 {
  const kind = (i32(load<u8>(ranking + combo, RUNS)) << 1) + load<u8>(ranking + combo, DRAWS);
  return load<f64>(kind * 8, FACTORS);
}

function tableStaying(ranking: usize, share: f64, drawWeight: f64): void {
  findEvenEdge(ranking, share, -1);
  tableFactors(
    ranking,
    FACTORS,
    f64x2(1, max(1, drawWeight)),
    f64x2(kept, max(kept, drawWeight)),
    f64x2(0, drawWeight),
  );
}

/** Writes the best `share` of the holdings, and strong draws at `drawWeight`. */
export function writeStaying(ranking: usize, share: f64, drawWeight: f64): void {
  tableStaying(ranking, share, drawWeight);
  v128.store(FACTORS + blockedRun(ranking) * 16, f64x2.splat(0));
  for (let combo = 0; combo < COMBOS; combo++)
    store<f64>(combo * 8, factorOf(ranking, combo), NARROWED);
}

/** The share of the range that is not among those. */
export function weakShare(ranking: usize, share: f64, drawWeight: f64): f64 {
  tableStaying(ranking, share, drawWeight);
  let weak: f64 = 0;
  let total: f64 = 0;
  let combo = 0;
  do {
    const weight = load<f64>(combo * 8, NARROWED);
    weak += weight * (1 - factorOf(ranking, combo));
    total += weight;
  } while (++combo < COMBOS);
  return weak / total;
}

/** Multiplies the strongest `share` of the range by `strong`, other draws by `draw`, and the rest by `weak`. */
export function narrow(ranking: usize, share: f64, strong: f64, draw: f64, weak: f64): void {
  memory.fill(RUN_WEIGHTS, 0, MOST_RUNS * 8);
  let total: f64 = 0;
  let combo = 0;
  do {
    total += load<f64>(combo * 8, NARROWED);
    const back = COMBOS - 1 - combo;
    addToRun(load<u8>(ranking + back, RUNS), load<f64>(back * 8, NARROWED));
  } while (++combo < COMBOS);
  findEdge(ranking, total * share);

  tableFactors(ranking, FACTORS, f64x2.splat(strong), f64x2.splat(1), f64x2(weak, draw));
  combo = 0;
  do {
    const factors = f64x2(factorOf(ranking, combo), factorOf(ranking, combo + 1));
    v128.store(combo * 8, f64x2.mul(v128.load(combo * 8, NARROWED), factors), NARROWED);
  } while ((combo += 2) < COMBOS);
  splitEdge(ranking, strong, draw, weak);
}

/** Each holding on the edge is strong in part. */
function splitEdge(ranking: usize, strong: f64, draw: f64, weak: f64): void {
  for (let first = 0; first < COMBOS; first += 16) {
    let onEdge = i8x16.bitmask(i8x16.eq(v128.load(ranking + first, RUNS), i8x16.splat(i8(edge))));
    for (; onEdge && first + ctz(onEdge) < COMBOS; onEdge &= onEdge - 1) {
      const combo = first + ctz(onEdge);
      const weight = load<f64>(combo * 8, NARROWED);
      const lesser = load<u8>(ranking + combo, DRAWS) ? draw : weak;
      store<f64>(combo * 8, weight * kept * strong + (weight - weight * kept) * lesser, NARROWED);
    }
  }
}

/** Of the best `share` of holdings now, the part that was not among the best before this card fell. */
export function shareRisen(before: usize, now: usize, card: i32, share: f64): f64 {
  findEvenEdge(before, share, card);
  tableFactors(before, EARLIER_FACTORS, f64x2.splat(1), f64x2.splat(kept), f64x2.splat(0));
  findEvenEdge(now, share, -1);
  let risen: f64 = 0;
  let total: f64 = 0;
  for (let first = 0; first < COMBOS; first += 16) {
    let within = i8x16.bitmask(i8x16.le_u(v128.load(now + first, RUNS), i8x16.splat(i8(edge))));
    for (; within && first + ctz(within) < COMBOS; within &= within - 1) {
      const combo = first + ctz(within);
      const part = i32(load<u8>(now + combo, RUNS)) < edge ? 1.0 : kept;
      const earlier = load<f64>(i32(load<u8>(before + combo, RUNS)) * 16, EARLIER_FACTORS);
      if (part > earlier) risen += part * (1 - earlier / part);
      total += part;
    }
  }
  return risen / total;
}
