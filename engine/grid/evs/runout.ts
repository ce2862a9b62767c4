import { type Card, DECK_SIZE, unseenCards } from '../../cards/card.ts';
import { SharedBoard } from '../../cards/evaluator.ts';
import { type RandomStream, RandomTable } from '../../math/random.ts';
import { COMBO_COUNT } from '../../ranges/combos.ts';
import { ComboMemos } from '../../tree/combo-memos.ts';
import type { Runout } from '../../tree/public-node.ts';
import { completeBoard } from './deals.ts';

const FULL_BOARD = 5;

/** A complete board, and others that begin like it. All lines share them, and so the bot's work. */
export class SampledRunout implements Runout {
  readonly board: readonly Card[];
  readonly memos = new ComboMemos();
  /** By combo. */
  readonly values = new Uint16Array(COMBO_COUNT + 1);
  /** Shared by the lines too, so that the results of two actions differ by less luck. */
  readonly dice: RandomTable;
  readonly #random: RandomStream;
  /** By the cards kept: the next cards in a random order, and the boards made of them so far. */
  readonly #others: { deck: Card[]; made: SampledRunout[] }[] = [];

  constructor(board: readonly Card[], random: RandomStream) {
    this.board = board;
    this.dice = new RandomTable(random);
    this.#random = random;
    new SharedBoard(board).valueEveryHolding(this.values);
  }

  /** Boards with the first `kept` of these cards, each with another card next. At most all there are. */
  others(kept: number, count: number): SampledRunout[] {
    const start = this.board.slice(0, kept);
    const { deck, made } = (this.#others[kept] ??= { deck: this.#shuffled(start), made: [] });
    while (made.length < Math.min(count, deck.length)) {
      const board = completeBoard([...start, deck[made.length]], this.#random);
      made.push(new SampledRunout(board, this.#random));
    }
    return made.slice(0, count);
  }

  #shuffled(seen: readonly Card[]): Card[] {
    const deck = unseenCards(seen);
    this.#random.shuffle(deck);
    return deck;
  }
}

/** The chance that the rest of a board has none of `held` cards, if it has none of `known` others. */
export function chanceToMiss(dealt: number, held: number, known = 0): number {
  let chance = 1;
  for (let size = dealt; size < FULL_BOARD; size++) chance *= 1 - held / (DECK_SIZE - known - size);
  return chance;
}
