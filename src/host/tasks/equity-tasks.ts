import { parseCards } from '../../../engine/cards/card.ts';
import { holdingEquities } from '../../../engine/equity/every-holding.ts';
import { type RangeEquity, rangeEquity } from '../../../engine/equity/range-equity.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';

export interface EquityAnswer extends RangeEquity {
  /** By player, then by combo. Only heads-up on a board with no dead cards, where it is exact. */
  readonly byHolding?: readonly Float64Array[];
}

export const EQUITY_TASKS = {
  equity(request: { ranges: readonly string[]; board: string; dead: string }): EquityAnswer {
    const players = request.ranges.map(parseRange);
    const [board, dead] = [parseCards(request.board), parseCards(request.dead)];
    const answer = rangeEquity({ players, board, dead });
    if (players.length > 2 || board.length === 0 || dead.length > 0) return answer;
    const byHolding = players.toReversed().map((opponent) => holdingEquities(board, opponent));
    return { ...answer, byHolding };
  },
};
