import type { Card } from '../cards/card.ts';
import { FIRST_VALUE } from '../cards/evaluator-classes.ts';
import * as tables from '../cards/evaluator-tables.ts';
import { KERNEL_BYTES } from './generated/kernel-bytes.ts';
import { instantiate } from './webassembly.ts';

type TableName = 'LARGER_SET' | 'RIVER_VALUE' | 'SET_VALUE' | 'FLUSH_VALUE' | 'FIRST_VALUE';
type BufferName =
  | 'RANGES'
  | 'COUNTS'
  | 'TALLY'
  | 'LISTED'
  | 'FIGURES'
  | 'NARROWED'
  | 'SHOWN'
  | 'SAMPLED_BOARDS'
  | 'POT_SHARES';

/** See assembly/index.ts. The capitalised exports are addresses, or offsets within a ranking. */
export interface KernelExports extends Record<
  TableName | BufferName | 'RUNS' | 'DRAWS',
  { value: number }
> {
  memory: { buffer: ArrayBuffer };
  fillFlushRows(): void;
  setBoard(board: number, boardSize: number): void;
  setHole(high: Card, low: Card): void;
  prepareRange(slot: number): number;
  prepareUniformRange(slot: number): number;
  countRunouts(): void;
  tallyExactly(): void;
  tallyListed(length: number): void;
  listCompletions(): void;
  nutShare(slots: number): number;
  tallySamples(opponents: number, slots: number, samples: number, ...seed: number[]): number;
  tallyMoreSamples(opponents: number, slots: number, samples: number): number;
  setEntry(entry: number, high: Card, low: Card, weight: number): void;
  sweepBoard(entries: number, board: number, boardSize: number, copies: number): void;
  weightBeatenBy(entry: number): number;
  readBoard(board: number, boardSize: number): void;
  sweepPotentials(holdings: number): void;
  shareSampledPots(contenders: number, samples: number): void;
  shareEveryPot(contenders: number, shown: number, board: number, boardSize: number): void;
  rankingAt(slot: number): number;
  rankBoard(ranking: number, board: number, boardSize: number): void;
  blockedRun(ranking: number): number;
  runStart(ranking: number, run: number): number;
  rivalsOf(ranking: number, high: Card, low: Card): number;
  writeStaying(ranking: number, share: number, drawWeight: number): void;
  weakShare(ranking: number, share: number, drawWeight: number): number;
  narrow(ranking: number, share: number, strong: number, draw: number, weak: number): void;
  shareRisen(before: number, now: number, card: Card, share: number): number;
}

/** A board as the kernel takes it. */
export function packBoard(board: readonly Card[]): number {
  let packed = 0;
  for (let at = board.length - 1; at >= 0; at--) packed = packed * 64 + board[at];
  return packed;
}

/** With a memory of its own, and the evaluator's tables in it. */
export function newKernelInstance(): KernelExports {
  const wasm = instantiate<KernelExports>(KERNEL_BYTES);
  const { buffer } = wasm.memory;
  tables.fillTables();
  for (const name of ['LARGER_SET', 'RIVER_VALUE', 'SET_VALUE', 'FLUSH_VALUE'] as const) {
    new Uint16Array(buffer, wasm[name].value).set(tables[name]);
  }
  new Uint16Array(buffer, wasm.FIRST_VALUE.value).set(FIRST_VALUE);
  wasm.fillFlushRows();
  return wasm;
}

let shared: KernelExports | undefined;

/** The instance for all work that leaves nothing in it which another kind of work would spoil. */
export function sharedInstance(): KernelExports {
  return (shared ??= newKernelInstance());
}
