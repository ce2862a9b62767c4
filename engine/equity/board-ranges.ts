/**
 * Ranges by the hand that each holding makes now, and its draws. Those that are given must have no
 * holding with a card of the board, and those that are made have none.
 */

import type { Card } from '../cards/card.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { rankingOn } from './board-ranking.ts';
import { sharedInstance } from './kernel-instance.ts';

let inKernel: Float64Array | undefined;

function kernelRange(): Float64Array {
  const wasm = sharedInstance();
  return (inKernel ??= new Float64Array(wasm.memory.buffer, wasm.NARROWED.value, COMBO_COUNT));
}

/** The hands that go on against a bet: the best `share`, and strong draws at `drawWeight`. */
export function strongHandsAndDraws(
  board: readonly Card[],
  share: number,
  drawWeight: number,
  range = new HandRange(),
): HandRange {
  sharedInstance().writeStaying(rankingOn(board).addressWithDraws, share, drawWeight);
  range.weights.set(kernelRange());
  return range;
}

/** The share of a range that is not among those hands. */
export function weakShare(
  range: HandRange,
  board: readonly Card[],
  share: number,
  drawWeight: number,
): number {
  kernelRange().set(range.weights);
  return sharedInstance().weakShare(rankingOn(board).addressWithDraws, share, drawWeight);
}

/** The factors for the strongest `share` of a range's own weight, for its other strong draws, and for the rest. */
export interface Reweighing {
  readonly share: number;
  readonly strong: number;
  readonly draw: number;
  readonly weak: number;
}

/** It is written over `after`. */
export function narrowed(
  before: HandRange,
  board: readonly Card[],
  { share, strong, draw, weak }: Reweighing,
  after = new HandRange(),
): HandRange {
  kernelRange().set(before.weights);
  sharedInstance().narrow(rankingOn(board).addressWithDraws, share, strong, draw, weak);
  after.weights.set(kernelRange());
  return after;
}

/** Of the best `share` of holdings on a turn or river, the part that the last card put there. */
export function shareRisen(board: readonly Card[], share: number): number {
  const [before, now] = [rankingOn(board.slice(0, -1)), rankingOn(board)];
  return sharedInstance().shareRisen(before.address, now.address, board[board.length - 1], share);
}
