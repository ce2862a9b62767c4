import { SharedBoard } from '../cards/evaluator.ts';
import type { RangeSampler } from './range-sampler.ts';
import { awardPot } from './showdown.ts';

/** Each player's weighted mean share of the pot, with its standard error by the delta method. */
export function sampleEquity(
  dealer: RangeSampler,
  players: number,
  samples: number,
): { equity: number[]; stdErr: number[] } {
  const board = new SharedBoard([0, 1, 2]);
  const values = new Int32Array(players);
  const won = new Float64Array(players);
  const sums = Array.from(values, () => ({ won: 0, wonSquared: 0, wonTimesWeight: 0 }));
  let weights = 0;
  let weightsSquared = 0;

  for (let sample = 0; sample < samples; sample++) {
    const weight = dealer.deal();
    board.reset(dealer.board);
    for (let seat = 0; seat < players; seat++) {
      values[seat] = board.valueWith(dealer.holdings[seat][0], dealer.holdings[seat][1]);
      won[seat] = 0;
    }
    awardPot(values, weight, won);
    weights += weight;
    weightsSquared += weight * weight;
    for (let seat = 0; seat < players; seat++) {
      sums[seat].won += won[seat];
      sums[seat].wonSquared += won[seat] * won[seat];
      sums[seat].wonTimesWeight += won[seat] * weight;
    }
  }

  const equity = sums.map((each) => each.won / weights);
  const stdErr = sums.map(({ wonSquared, wonTimesWeight }, seat) => {
    const mean = equity[seat];
    const residuals = wonSquared - 2 * mean * wonTimesWeight + mean * mean * weightsSquared;
    return Math.sqrt(Math.max(0, residuals)) / weights;
  });
  return { equity, stdErr };
}
