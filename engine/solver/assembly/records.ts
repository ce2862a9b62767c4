// The host writes these, a word for each field in this order: see ../*-records.ts. A vector has an
// f32 for each holding that a player can have on one board, padded to whole SIMD words.

export const DECISION = 0;
export const DEAL = 1;
export const FOLD = 2;
export const SHOWDOWN = 3;

export const NODE_BYTES = 64;

@unmanaged
export class Node {
  kind!: i32;
  player!: i32;
  childCount!: i32;
  /** The others follow it, and so do their vectors. */
  firstChild!: Node;
  /** Of its first action, among the player's vectors of regrets and of averages. */
  row!: i32;
  /** For the root of a block: the deal that leads to it. */
  deal!: Node;
  /** Room for `reach`, if it is not the parent's. */
  ownReach!: usize;
  /** The opponent's vector; 0 where it never comes. */
  reach!: usize;
  /** The hero's vector: what each holding wins from that reach. */
  values!: usize;
}

/** After a node's fields come three for each player: what a loss, a tie and a win pay. */
export function payoffOf(node: Node, player: i32, outcome: i32): f32 {
  return load<f32>(changetype<usize>(node) + (player * 3 + outcome) * 4, offsetof<Node>());
}

export function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

/** Some rounds of betting on one street. Parents come before children, and the roots first. */
@unmanaged
export class Block {
  nodes!: usize;
  rootsEnd!: usize;
  end!: usize;
  /** The first of the blocks that its deals lead to. */
  next!: Block | null;
  sibling!: Block | null;
}

/** One player on one board. */
@unmanaged
export class Side {
  count!: i32;
  /** Of one vector. */
  bytes!: i32;
  regrets!: usize;
  averages!: usize;
  /** For each copy of the board, each holding's place on the board before. */
  places!: usize;
  /** For each holding, the place of the first that differs from it only by suit; 0 if none do. */
  twins!: usize;
  /** See endings.ts. */
  links!: usize;
  meetings!: usize;
}

@unmanaged
export class Board {
  first!: Side;
  second!: Side;
  /** How many boards it stands for, itself included. */
  copies!: i32;
  /** Of its last card, given any two holdings. */
  chance!: f32;
  next!: Board | null;
  sibling!: Board | null;
}

export function sideOf(board: Board, player: i32): Side {
  return player === 0 ? board.first : board.second;
}
