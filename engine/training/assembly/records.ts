// The records that engine/training/graph.ts and deals.ts write. Each field has four bytes.

/** A decision. Its edges follow it. */
@unmanaged
export class Node {
  /** Where its situation starts among a bucket's cells. It has a cell for each edge. */
  row: u32;
  situation: u32;
  /** The actor's place among the seats that have not folded. */
  actor: u8;
  street: u8;
  edges: u8;
  /** Whether the first edge is a fold. */
  canFold: bool;
}

@unmanaged
export class Edge {
  /** In words from the start of the graph, or 0 where the betting is over. */
  child: u32;
  /** What the actor puts in, as a share of the pot. */
  paid: f32;
}

@unmanaged
export class Root {
  node: u32;
  pot: f32;
}

/** One holding on one board: its bucket on each street, and what it shows down. */
@unmanaged
export class Holding {
  preflop: u16;
  flop: u16;
  turn: u16;
  river: u16;
  value: u32;
}

export function edgeOf(node: Node, index: u32): Edge {
  return changetype<Edge>(changetype<usize>(node) + offsetof<Node>() + index * offsetof<Edge>());
}

export function bucketOf(holding: Holding, street: u32): u32 {
  return load<u16>(changetype<usize>(holding) + 2 * street);
}
