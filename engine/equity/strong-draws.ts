import { type Card, DECK_SIZE, rankOf, RANK_LETTERS, suitOf } from '../cards/card.ts';
import { countOvercards, countStraightRanks } from '../cards/draws.ts';
import { type RankSet, ranksInSuit, ranksOf, sizeOf, SUIT_COUNT } from '../cards/rank-set.ts';

const RANKS = RANK_LETTERS.length;
const NO_DRAWS = new Uint8Array(RANKS * RANKS);

/**
 * Writes a byte for each combo, and up to three more: 1 for flush draws, straight draws with eight outs,
 * and two overcards. There are none on the river. It has no meaning where the board blocks the holding.
 */
export function findStrongDraws(board: readonly Card[], draws: DataView): void {
  const isRiver = board.length === 5;
  const byRanks = isRiver ? NO_DRAWS : drawsByRanks(ranksOf(board));
  const onBoard = [0, 0, 0, 0];
  for (let suit = 0; !isRiver && suit < SUIT_COUNT; suit++)
    onBoard[suit] = sizeOf(ranksInSuit(board, suit));
  for (let high = 1, first = 0; high < DECK_SIZE; first += high++) {
    // A byte for each suit of the lower card: whether that makes a flush draw, and whether ranks decide.
    let bySuit = 0;
    let isOpen = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const held = suit === suitOf(high) ? 2 : 1;
      const longest = held + Math.max(onBoard[suitOf(high)], onBoard[suit]);
      bySuit |= Number(longest === 4) << (8 * suit);
      isOpen |= Number(longest < 4) << (8 * suit);
    }
    for (let low = 0; low <= rankOf(high); low++) {
      draws.setInt32(
        first + 4 * low,
        bySuit | (isOpen * byRanks[rankOf(high) * RANKS + low]),
        true,
      );
    }
  }
}

/** By the board's ranks, of which a flop or turn has about a thousand sets. */
const DRAWS_BY_RANKS = new Map<RankSet, Uint8Array>();

/** By the higher and the lower rank held, 1 for the strong draws that need no suits. */
function drawsByRanks(shared: RankSet): Uint8Array {
  let draws = DRAWS_BY_RANKS.get(shared);
  if (draws !== undefined) return draws;
  DRAWS_BY_RANKS.set(shared, (draws = new Uint8Array(RANKS * RANKS)));
  for (let high = 0; high < RANKS; high++) {
    for (let low = 0; low <= high; low++) {
      const own = (1 << high) | (1 << low);
      const isStrong = countStraightRanks(own, shared) >= 2 || countOvercards(own, shared) === 2;
      draws[high * RANKS + low] = Number(isStrong);
    }
  }
  return draws;
}
