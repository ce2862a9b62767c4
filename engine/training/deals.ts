import { DECK_SIZE, makeHolding } from '../cards/card.ts';
import { SharedBoard } from '../cards/evaluator.ts';
import type { RandomStream } from '../math/random.ts';
import { classOf } from '../ranges/combos.ts';
import { nearestCentre } from './buckets.ts';
import { featuresOf } from './features.ts';
import { type Deals, HOLDING_CELLS } from './walker.ts';

/** As many as one deck holds beside a board, so that a board serves many iterations. */
const HOLDINGS = 23;

/** Random boards, with each holding's buckets. `centres` are by street, as far as the game goes. */
export function dealBoards(
  boards: number,
  centres: readonly Float32Array[],
  random: RandomStream,
): Deals {
  const deck = [...Array(DECK_SIZE).keys()];
  const cells = new Uint16Array(boards * HOLDINGS * HOLDING_CELLS);
  for (let at = 0; at < cells.length;) {
    random.shuffle(deck);
    const boardOn = [0, 3, 4, 5].map((size) => deck.slice(0, size));
    const river = boardOn[3];
    const showdown = new SharedBoard(river);
    for (let card = river.length; card + 1 < DECK_SIZE; card += 2, at += HOLDING_CELLS) {
      const hole = makeHolding(deck[card], deck[card + 1]);
      cells[at] = classOf(hole);
      for (let street = 1; street < centres.length; street++) {
        cells[at + street] = nearestCentre(centres[street], featuresOf(hole, boardOn[street]));
      }
      cells[at + 4] = showdown.valueWith(...hole);
    }
  }
  return { cells, holdingsEach: HOLDINGS };
}
