import { boardKey, type Card, DECK_SIZE } from '../../cards/card.ts';
import { symmetriesOf } from '../../equity/runouts.ts';
import { RandomStream } from '../../math/random.ts';
import { STREAM } from '../../play/streams.ts';
import { thinned } from '../evs/crowd.ts';
import { TEXTURES } from './textures.ts';

export interface WeightedFlop {
  /** From the highest. */
  readonly cards: readonly Card[];
  /** How many of the 22,100 flops it stands for. */
  readonly weight: number;
}

/** The 1,755 flops that differ by more than the names of their suits, from the highest. */
export function distinctFlops(): WeightedFlop[] {
  const renamings = symmetriesOf([], []);
  const flops: WeightedFlop[] = [];
  const seen = new Set<number>();
  for (let high = DECK_SIZE - 1; high >= 0; high--) {
    for (let middle = high - 1; middle >= 0; middle--) {
      for (let low = middle - 1; low >= 0; low--) {
        const cards = [high, middle, low];
        if (seen.has(boardKey(cards))) continue;
        const before = seen.size;
        seen.add(boardKey(cards));
        for (const renaming of renamings) {
          seen.add(boardKey(cards.map((card) => renaming[card]).sort((one, other) => other - one)));
        }
        flops.push({ cards, weight: seen.size - before });
      }
    }
  }
  return flops;
}

/** About `count` of them, drawn by their weight and spread evenly over the textures. */
export function sampledFlops(count: number, seed: number): WeightedFlop[] {
  const flops = distinctFlops();
  const random = new RandomStream(seed, STREAM.flopSample);
  const order = [...flops.keys()];
  // Within a texture the order is random, or a step could fall in with the ranks.
  random.shuffle(order);
  const textureOf = (at: number): number =>
    TEXTURES.reduce((bits, { has }) => 2 * bits + Number(has(flops[at].cards)), 0);
  const all = { members: order, weights: order.map((at) => flops[at].weight) };
  const { members, weights } = thinned(all, count, textureOf, random.nextFraction());
  return members
    .map((member, at) => ({ member, weight: weights[at] }))
    .sort((one, other) => one.member - other.member)
    .map(({ member, weight }) => ({ cards: flops[member].cards, weight }));
}
