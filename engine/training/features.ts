import { boardKey, type Card, type Holding } from '../cards/card.ts';
import { sharedKernel } from '../equity/kernel.ts';
import { equityOf } from '../equity/tally.ts';
import { rankingOn } from '../equity/board-ranking.ts';
import { BoundedCache } from '../ranges/bounded-cache.ts';
import { COMBO_COUNT, comboOf } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { topPreflopHands } from '../ranges/preflop-ranges.ts';

/** Data files depend on what these numbers mean, so a change to any is a new format. */
export const FEATURES = 5;

const ANY_HAND = HandRange.uniform();
const RAISING_HANDS = topPreflopHands(0.2);

interface BoardFacts {
  /** By combo, the share of holdings that it beats now. */
  readonly shares: Float32Array;
  /** Holdings weighted by the 4th and the 32nd power of that share. */
  readonly good: HandRange;
  readonly best: HandRange;
}

const FACTS = new BoundedCache<BoardFacts>(64);

function factsOf(board: readonly Card[]): BoardFacts {
  return FACTS.get(boardKey(board), (spare) => {
    const facts = spare ?? {
      shares: new Float32Array(COMBO_COUNT),
      good: new HandRange(),
      best: new HandRange(),
    };
    const shares = rankingOn(board).sharesBeaten(facts.shares.fill(0));
    for (let combo = 0; combo < COMBO_COUNT; combo++) {
      const second = shares[combo] * shares[combo];
      const fourth = second * second;
      const sixteenth = fourth * fourth * fourth * fourth;
      facts.good.weights[combo] = fourth;
      facts.best.weights[combo] = sixteenth * sixteenth;
    }
    return facts;
  });
}

/**
 * What tells holdings apart after the flop, each from 0 to 1: the share that it beats now, and its
 * equity against hands that raise before the flop, hands that are good now, the best hands, and hands
 * that were good a street earlier. So a draw differs from a weak pair, and a safe card from a scare card.
 */
export function featuresOf(hole: Holding, board: readonly Card[]): number[] {
  const earlier = board.length === 3 ? ANY_HAND : factsOf(board.slice(0, -1)).good;
  const { shares, good, best } = factsOf(board);
  const kernel = sharedKernel();
  kernel.setSpot(hole, board);
  const against = (range: HandRange): number => {
    kernel.setRange(0, range);
    return equityOf(kernel.tallyExactly());
  };
  const beaten = shares[comboOf(hole[0], hole[1])];
  return [beaten, against(RAISING_HANDS), against(good), against(best), against(earlier)];
}
