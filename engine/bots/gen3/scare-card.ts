import { boardKey, type Card } from '../../cards/card.ts';
import { shareRisen } from '../../equity/board-ranges.ts';
import { BoundedCache } from '../../ranges/bounded-cache.ts';

const UPHEAVALS = new BoundedCache<{ share: number; upheaval: number }>(64);

/** Of the best `share` of holdings, the part that the board's last card put there. 0 on the flop. */
export function upheavalOf(board: readonly Card[], share: number): number {
  if (board.length === 3) return 0;
  const latest = UPHEAVALS.get(boardKey(board), () => ({ share: NaN, upheaval: 0 }));
  if (latest.share !== share) [latest.share, latest.upheaval] = [share, shareRisen(board, share)];
  return latest.upheaval;
}
