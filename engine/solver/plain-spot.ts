import type { Card } from '../cards/card.ts';
import { CALL } from '../table/action.ts';
import { lineOf, type PublicLine } from '../table/hand-record.ts';
import { type Rake, setUpHand } from '../table/hand-setup.ts';
import { Hand } from '../table/hand.ts';

export interface PlainSpot {
  readonly board: readonly Card[];
  /** At least two big blinds. */
  readonly pot: number;
  /** What each player has behind. */
  readonly stack: number;
  readonly bigBlind: number;
  readonly rake?: Rake;
}

/** A hand that comes to the spot: antes make up the pot, and both check until the board is dealt. */
export function lineTo({ board, pot, stack, bigBlind, rake }: PlainSpot): PublicLine {
  const [half, oddChip] = [Math.floor(pot / 2), pot % 2];
  const stakes = { smallBlind: bigBlind, bigBlind, ante: half - bigBlind, bigBlindAnte: oddChip };
  const hand = new Hand(setUpHand([stack + half + oddChip, stack + half], { ...stakes, rake }));
  while (hand.board.length < board.length) {
    if (hand.phase === 'betting') hand.act(CALL);
    else hand.deal(board.slice(hand.board.length, hand.board.length + hand.cardsDue));
  }
  return lineOf(hand);
}
