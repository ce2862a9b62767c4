import type { BettingNode } from './betting-tree.ts';

/** Enough endings to fill the SIMD lanes, with vectors that still fit in a core's cache. */
const BLOCK_NODES = 48;

/** Rounds of betting on one street, which the kernel walks together. */
export interface Block {
  /** The roots first, and each node's children side by side. */
  readonly nodes: readonly BettingNode[];
  /** Those of the block before that lead to the roots; none for the first. */
  readonly deals: readonly BettingNode[];
  readonly next: readonly Block[];
}

export const blocksFrom = (root: BettingNode): Block => blockOf([root], []);

function blockOf(roots: readonly BettingNode[], deals: readonly BettingNode[]): Block {
  const nodes = roundsFrom(roots);
  const groups: BettingNode[][] = [];
  let size = Infinity;
  for (const deal of nodes.filter(({ kind }) => kind === 'deal')) {
    if (size >= BLOCK_NODES) [size, groups[groups.length]] = [0, []];
    groups[groups.length - 1].push(deal);
    size += roundsFrom(deal.children).length;
  }
  const next = groups.map((group) =>
    blockOf(
      group.map(({ children }) => children[0]),
      group,
    ),
  );
  return { nodes, deals, next };
}

/** Down to the next deal. */
export function roundsFrom(roots: readonly BettingNode[]): BettingNode[] {
  const nodes = [...roots];
  // The loop also visits the nodes that it adds.
  for (const node of nodes) if (node.kind === 'decision') nodes.push(...node.children);
  return nodes;
}

export const dealsAfter = ({ next }: Block): BettingNode[] => next.flatMap(({ deals }) => deals);
