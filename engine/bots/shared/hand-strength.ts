import type { Card, Holding } from '../../cards/card.ts';
import { rankingOn } from '../../equity/board-ranking.ts';

/** The chance of being ahead of one random holding now. A query for `context.ask`. */
export function handStrength(hole: Holding, board: readonly Card[]): number {
  return rankingOn(board).strengthOf(hole);
}
