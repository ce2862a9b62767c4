import type { Card, Holding } from '../cards/card.ts';
import { MAX_SEATS } from '../table/hand-setup.ts';
import { packBoard, sharedInstance } from './kernel-instance.ts';

/** As many as the kernel has room for. */
export const SAMPLED_BOARDS = 256;

interface Buffers {
  readonly shown: Uint8Array;
  readonly boards: Int32Array;
  readonly shares: Float64Array;
}

let buffers: Buffers | undefined;

function kernelBuffers(): Buffers {
  const wasm = sharedInstance();
  return (buffers ??= {
    shown: new Uint8Array(wasm.memory.buffer, wasm.SHOWN.value),
    boards: new Int32Array(wasm.memory.buffer, wasm.SAMPLED_BOARDS.value, SAMPLED_BOARDS),
    shares: new Float64Array(wasm.memory.buffer, wasm.POT_SHARES.value, MAX_SEATS),
  });
}

/**
 * The mean share of the pot of each contender, which is a place in `holes`: over `sampled` boards, packed
 * as the kernel takes them, or else over every way to complete a board of 3 to 5 cards.
 */
export function potShares(
  holes: readonly Holding[],
  contenders: readonly number[],
  board: readonly Card[],
  sampled?: readonly number[],
): number[] {
  const { shown, boards, shares } = kernelBuffers();
  let count = 0;
  for (let at = 0; at < contenders.length + holes.length; at++) {
    const hole = holes[at < contenders.length ? contenders[at] : at - contenders.length];
    shown[count++] = hole[0];
    shown[count++] = hole[1];
  }
  if (sampled === undefined) {
    sharedInstance().shareEveryPot(contenders.length, count, packBoard(board), board.length);
  } else {
    boards.set(sampled);
    sharedInstance().shareSampledPots(contenders.length, sampled.length);
  }
  const result: number[] = [];
  for (let at = 0; at < contenders.length; at++) result.push(shares[at]);
  return result;
}
