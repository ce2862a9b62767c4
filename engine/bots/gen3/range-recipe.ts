import { boardKey, type Card } from '../../cards/card.ts';
import { narrowed, strongHandsAndDraws, weakShare } from '../../equity/board-ranges.ts';
import { BoundedCache } from '../../ranges/bounded-cache.ts';
import { HandRange } from '../../ranges/hand-range.ts';
import {
  pocketPairs,
  suitedAces,
  suitedConnectors,
  topPreflopHands,
} from '../../ranges/preflop-ranges.ts';
import type { Recipe, Start } from './recipe.ts';

/** A range, and the latest weak share that was asked of it. */
class Made {
  readonly range = new HandRange();
  share = NaN;
  drawWeight = NaN;
  weakShare = NaN;
}

const MADE = new BoundedCache<Made>(256);
const STARTS = new BoundedCache<HandRange>(256);

/** The range is shared, and written over once 256 others are made: `clone` it to change or keep it. */
export function rangeFrom(recipe: Recipe, board: readonly Card[]): HandRange {
  return madeFrom(recipe, board).range;
}

/** The part of that range which is neither in the board's best `share` nor a strong draw. */
export function weakShareIn(
  recipe: Recipe,
  board: readonly Card[],
  share: number,
  drawWeight: number,
): number {
  const made = madeFrom(recipe, board);
  if (made.share !== share || made.drawWeight !== drawWeight) {
    made.weakShare = weakShare(made.range, board, share, drawWeight);
    made.share = share;
    made.drawWeight = drawWeight;
  }
  return made.weakShare;
}

function madeFrom(recipe: Recipe, board: readonly Card[]): Made {
  return MADE.get(`${recipe.id} ${boardKey(board)}`, (made = new Made()) => {
    made.share = NaN;
    make(recipe, board, made.range);
    return made;
  });
}

function make(recipe: Recipe, board: readonly Card[], range: HandRange): void {
  if (recipe.kind === 'board') {
    const { 0: share, 1: drawWeight, 2: floorWeight } = recipe.numbers;
    strongHandsAndDraws(board, share, drawWeight, range);
    if (floorWeight > 0) range.unite(ANY_TWO, floorWeight).removeCards(board);
  } else if (recipe.kind === 'start') {
    range.setTo(STARTS.get(recipe.id, () => startingRange(recipe.numbers))).removeCards(board);
  } else {
    // Each step builds on the range before it, which an earlier decision has usually asked for.
    const { 0: boardSize, 1: share, 2: strong, 3: draw, 4: weak } = recipe.numbers;
    if (boardSize === board.length) {
      narrowed(rangeFrom(recipe.before, board), board, { share, strong, draw, weak }, range);
    } else {
      range.setTo(rangeFrom(recipe, board.slice(0, boardSize))).removeCards(board.slice(boardSize));
    }
  }
}

const ANY_TWO = HandRange.uniform();

function startingRange([share, raising, raisingWeight, speculative, floor]: Start): HandRange {
  const raisers = topPreflopHands(raising).weights;
  return topPreflopHands(share)
    .unite(pocketPairs(speculative))
    .unite(suitedAces(speculative))
    .unite(suitedConnectors(speculative))
    .scaleBy((_, combo) => (raisers[combo] > 0 ? raisingWeight : 1))
    .unite(ANY_TWO, floor);
}
