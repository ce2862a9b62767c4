// Monte Carlo against several opponents, a batch of deals at a time.
import { buildAliasTable } from './alias-tables';
import { dealFromRanges, dealRunouts } from './deal-ranges';
import { dealUniformly } from './deal-uniform';
import { BATCH, gatherDeck } from './deals';
import { seedRandom } from './random';
import {
  finishTally,
  forgetSamples,
  tablePairs,
  tallyShowdowns,
  tallyStandings,
} from './showdowns';
import { boardSize } from './spot';

/** `slots` is how many ranges there are: 0 for uniform opponents. Returns false if it gave up. */
export function tallySamples(
  opponents: i32,
  slots: i32,
  samples: i32,
  seedHigh: u32,
  seedLow: u32,
): bool {
  seedRandom(seedHigh, seedLow);
  gatherDeck();
  tablePairs();
  for (let slot = 0; slot < slots; slot++) buildAliasTable(slot);
  forgetSamples();
  return tallyMoreSamples(opponents, slots, samples);
}

/** After whole batches, it comes to what one call for all the samples would have given. */
export function tallyMoreSamples(opponents: i32, slots: i32, samples: i32): bool {
  let left = samples;
  for (; left > 0; left -= BATCH) {
    if (slots === 0) dealUniformly(opponents);
    else if (!dealFromRanges(opponents, slots)) break;
    else if (boardSize < 5) dealRunouts(opponents);
    if (boardSize === 5) tallyStandings(opponents, min(left, BATCH));
    else tallyShowdowns(opponents, min(left, BATCH));
  }
  finishTally();
  return left <= 0;
}
