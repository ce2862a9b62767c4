import type { Card, Holding } from '../cards/card.ts';
import { CATEGORY, SharedBoard, categoryOf, evaluate } from '../cards/evaluator.ts';
import type { RandomStream } from '../math/random.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { checkCanCoexist } from './clashes.ts';
import { RangeSampler } from './range-sampler.ts';
import { liveRangeOf } from './live-range.ts';
import { COMPLETED_LOSS, LOSS, TALLY_CELLS, cellOf } from './tally.ts';

/** Samples ranges that clash too often for the kernel, which redraws until they do not. */
export function tallyClashingRanges(
  hole: Holding,
  board: readonly Card[],
  ranges: readonly HandRange[],
  samples: number,
  random: RandomStream,
): { weights: Float64Array; squares: Float64Array } {
  const known = [...hole, ...board];
  const opponents = ranges.map((range, seat) => liveRangeOf(range, known, `opponent ${seat + 1}`));
  checkCanCoexist(opponents);
  const dealer = new RangeSampler(opponents, board, hole, random);
  const present = new SharedBoard(board);
  const heroNow = present.valueWith(...hole);
  const lowestCompletion = Math.max(CATEGORY.straight, categoryOf(heroNow) + 1);

  const weights = new Float64Array(TALLY_CELLS);
  const squares = new Float64Array(TALLY_CELLS);
  for (let sample = 0; sample < samples; sample++) {
    const weight = dealer.deal();
    const final = new SharedBoard(dealer.board);
    const hero = final.valueWith(...hole);
    const bestNow = Math.max(...dealer.holdings.map((holding) => present.valueWith(...holding)));
    const values = dealer.holdings.map((holding) => final.valueWith(...holding));
    const completes = categoryOf(hero) >= lowestCompletion && hero > evaluate(dealer.board);
    const ifLost = completes ? COMPLETED_LOSS : LOSS;
    const ties = values.filter((value) => value === hero).length;
    const cell = cellOf(
      1 + Math.sign(bestNow - heroNow),
      Math.max(...values) > hero ? ifLost : ties,
    );
    weights[cell] += weight;
    squares[cell] += weight * weight;
  }
  return { weights, squares };
}
