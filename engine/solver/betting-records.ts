/** Lays the betting out in a kernel's memory, as the nodes and blocks of assembly/records.ts. */

import type { BettingNode } from './betting-tree.ts';
import { type Block, dealsAfter } from './blocks.ts';
import type { SolverGame } from './game.ts';
import type { Address, Kernel } from './kernel.ts';

const KINDS = ['decision', 'deal', 'fold', 'showdown'];
const NODE_WORDS = 16;
const NODE_BYTES = 4 * NODE_WORDS;
const PAYOFFS_WORD = 9;
const REACH_WORD = 7;

export interface NodeRecord {
  /** Of the word that holds the address of the opponent's reach. */
  readonly reachField: Address;
  readonly ownReach: Address;
  readonly values: Address;
  readonly block: Block;
}

/** The vectors of one street, which its blocks take turns to use. */
interface Scratch {
  readonly reaches: Address;
  readonly values: Address;
  /** Those of the roots of all blocks that follow one block. */
  readonly rootValues: Address;
}

export class BettingRecords {
  readonly nodes = new Map<BettingNode, NodeRecord>();
  readonly blocks = new Map<Block, Address>();
  /** By the cards dealt since the start. */
  readonly scratch: Scratch[] = [];
  readonly #kernel: Kernel;
  readonly #stride: number;

  constructor(kernel: Kernel, { firstBlock, width }: SolverGame) {
    this.#kernel = kernel;
    this.#stride = 4 * width;
    kernel.wasm.setStride(this.#stride);
    const room = (counts: readonly number[]): Address =>
      kernel.allocate(this.#stride * counts.reduce((most, count) => Math.max(most, count)));
    for (let blocks = [firstBlock], roots = [1]; blocks.length > 0;) {
      const sizes = blocks.map(({ nodes }) => nodes.length);
      this.scratch.push({ reaches: room(sizes), values: room(sizes), rootValues: room(roots) });
      roots = blocks.map((block) => dealsAfter(block).length);
      blocks = blocks.flatMap(({ next }) => next);
    }
    this.#write([firstBlock], 0, new Map());
  }

  /** Returns the first of the blocks, which are siblings. */
  #write(blocks: readonly Block[], dealt: number, before: Map<BettingNode, Address>): Address {
    const kernel = this.#kernel;
    const { reaches, values, rootValues } = this.scratch[dealt] ?? {};
    const addresses = blocks.map(() => kernel.allocate(20));
    let rootsPassed = 0;
    blocks.forEach((block, index) => {
      const start = kernel.allocate(block.nodes.length * NODE_BYTES);
      const addressOf = new Map(block.nodes.map((node, at) => [node, start + at * NODE_BYTES]));
      const roots = Math.max(1, block.deals.length);
      block.nodes.forEach((node, at) => {
        const address = start + at * NODE_BYTES;
        const record = {
          reachField: address + 4 * REACH_WORD,
          ownReach: reaches + at * this.#stride,
          values:
            at < roots ? rootValues + rootsPassed++ * this.#stride : values + at * this.#stride,
          block,
        };
        this.nodes.set(node, record);
        const { kind, player, actions, children, row, payoffs = [] } = node;
        const links = [addressOf.get(children[0]) ?? 0, row, before.get(block.deals[at]) ?? 0];
        const vectors = [record.ownReach, 0, record.values];
        const fields = [KINDS.indexOf(kind), player, actions.length, ...links, ...vectors];
        kernel.words(address, NODE_WORDS).set(fields);
        const paid = payoffs.flatMap(({ loss, tie, win }) => [loss, tie, win]);
        kernel.floats(address, NODE_WORDS).set(paid, PAYOFFS_WORD);
      });
      const bounds = [0, roots, block.nodes.length].map((nodes) => start + nodes * NODE_BYTES);
      const next = this.#write(block.next, dealt + 1, addressOf);
      kernel.words(addresses[index], 5).set([...bounds, next, addresses[index + 1] ?? 0]);
      this.blocks.set(block, addresses[index]);
    });
    return addresses[0] ?? 0;
  }
}
