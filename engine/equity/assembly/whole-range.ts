// The potentials of many holdings against the range in the first slot. See engine/equity/whole-range.ts.
import { comboOf, firstOf } from './cards';
import { SURE_NUTS, listNutCandidates } from './nut-lists';
import { IN_DOUBT, NUT_COUNTS, WANTED, countNuts } from './nut-sweep';
import {
  COMBOS,
  LISTED,
  cardWeight,
  cardsOfCombo,
  totalWeight,
  weightOf,
  weightsIn,
} from './ranges';
import { boardSize, runoutCount, setBoard } from './spot';
import { lane } from './tables';
import { forgetRows } from './view-rows';
import { SUMS, gatherWeights, sumResults } from './view-sums';
import { chooseViews } from './views';

/** For each listed combo: ppot, npot, nutpot, rpot and equity. Any may be NaN, if it is in doubt. */
export const FIGURES = memory.data(COMBOS * 5 * 8, 8);

/** As a share of the range. Subtraction leaves too few digits of a smaller weight to divide by. */
const LEAST_DIVISOR = 1e-5;
/** As a share of the range, far more than rounding can leave where there is no weight. */
const MOST_TRACE = 1e-10;

/** The least weight that any holding has. */
let lightest: f64 = 0;

export function readBoard(board: i32, size: i32): void {
  setBoard(board, size);
  chooseViews();
  forgetRows();
  listNutCandidates();
}

export function sweepPotentials(holdings: i32): void {
  lightest = Infinity;
  for (let combo = 0; combo < COMBOS; combo++) {
    const weight = load<f64>(weightsIn(0) + combo * 8);
    if (weight > 0 && weight < lightest) lightest = weight;
  }
  gatherWeights();
  memory.fill(NUT_COUNTS, 0, COMBOS * 4);
  for (let at = 0; at < holdings; at++) {
    store<i32>(lane(LISTED, at) * 4, WANTED, NUT_COUNTS);
  }
  countNuts();
  for (let at = 0; at < holdings; at++) {
    const cards = cardsOfCombo(lane(LISTED, at));
    storeFigures(FIGURES + at * 40, firstOf(cards), firstOf(cards & (cards - 1)));
  }
}

function storeFigures(figures: usize, one: i32, other: i32): void {
  sumResults(one, other);
  const runouts = f64(runoutCount());
  const gain = load<f64>(SUMS) / (2 * runouts);
  const loss = load<f64>(SUMS, 8) / (2 * runouts);
  const ahead = load<f64>(SUMS, 24) / 2;
  const left = totalWeight(0) - cardWeight(0, one) - cardWeight(0, other) + weightOf(0, one, other);
  const met = left >= totalWeight(0) * LEAST_DIVISOR ? left : NaN;
  const nuts =
    load<i32>(comboOf(one, other) * 4, NUT_COUNTS) + load<i32>(comboOf(one, other) * 4, SURE_NUTS);
  store<f64>(figures, ratioOf(gain, met - ahead));
  store<f64>(figures, ratioOf(loss, ahead), 8);
  store<f64>(
    figures,
    nuts & IN_DOUBT ? NaN : f64(nuts - WANTED) / (boardSize === 3 ? 1081 : 46),
    16,
  );
  store<f64>(figures, ratioOf(load<f64>(SUMS, 16) / runouts, met), 24);
  store<f64>(figures, ratioOf(ahead + gain - loss, met), 32);
}

/** A tie weighs half, so a divisor that is well under half of the lightest holding is truly 0. */
function ratioOf(part: f64, whole: f64): f64 {
  if (whole >= totalWeight(0) * LEAST_DIVISOR) return min(1, max(0, part / whole));
  return whole < lightest / 4 && lightest > totalWeight(0) * MOST_TRACE ? 0 : NaN;
}
