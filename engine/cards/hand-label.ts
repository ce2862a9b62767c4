import { rankOf, suitOf, type Card, type Holding } from './card.ts';
import { CATEGORY, categoryOfScore, scoreOf } from './evaluator-classes.ts';

/** Strongest first. */
export const HAND_LABELS = [
  'full_house_or_better',
  'flush',
  'straight',
  'set',
  'trips',
  'trips_on_board',
  'two_pair',
  'overpair',
  'top_pair',
  'middle_pair',
  'weak_pair',
  'two_pair_on_board',
  'pair_on_board',
  'high_card',
  'board_plays',
] as const;

export type HandLabel = (typeof HAND_LABELS)[number];

/**
 * The hand that would be shown down, as players name it: beside a pair on the board, a pair of one's
 * own is still "top pair". `madeHandOf` is the bots' coarser view, of what the hole cards add.
 */
export function handLabelOf(hole: Holding, board: readonly Card[]): HandLabel {
  const score = bestScoreOf([...hole, ...board]);
  if (board.length === 5 && bestScoreOf(board) === score) return 'board_plays';
  const category = categoryOfScore(score);
  if (category >= CATEGORY.fullHouse) return 'full_house_or_better';
  if (category === CATEGORY.flush) return 'flush';
  if (category === CATEGORY.straight) return 'straight';
  if (category === CATEGORY.highCard) return 'high_card';

  const [own, shared] = [hole.map(rankOf), board.map(rankOf)];
  const ranks = [...own, ...shared];
  const repeated = [...new Set(ranks.filter((rank, at) => ranks.indexOf(rank) < at))];
  // A third pair does not play.
  const playing = repeated.sort((one, other) => other - one).slice(0, 2);
  const ownPairs = playing.filter((rank) => own.includes(rank));
  if (category === CATEGORY.trips) {
    if (ownPairs.length === 0) return 'trips_on_board';
    return own[0] === own[1] ? 'set' : 'trips';
  }
  if (ownPairs.length === 0) return playing.length === 2 ? 'two_pair_on_board' : 'pair_on_board';
  if (ownPairs.length === 2) return 'two_pair';
  const ranksAbove = new Set(shared.filter((rank) => rank > ownPairs[0])).size;
  if (ranksAbove === 0) return own[0] === own[1] ? 'overpair' : 'top_pair';
  return ranksAbove === 1 ? 'middle_pair' : 'weak_pair';
}

/** Of the best five. It is slow, but spares the app's window the evaluator's tables. */
function bestScoreOf(cards: readonly Card[]): number {
  if (cards.length > 5)
    return Math.max(...cards.map((_, left) => bestScoreOf(cards.toSpliced(left, 1))));
  const byCount = [0, 0, 0, 0];
  for (const card of cards) {
    const bit = 1 << rankOf(card);
    byCount[byCount.findIndex((ranks) => (ranks & bit) === 0)] |= bit;
  }
  return scoreOf(
    byCount,
    cards.every((card) => suitOf(card) === suitOf(cards[0])),
  );
}
