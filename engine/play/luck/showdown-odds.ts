import { type Card, type Holding, unseenCards } from '../../cards/card.ts';
import { potShares, SAMPLED_BOARDS } from '../../equity/pot-shares.ts';
import type { RandomStream } from '../../math/random.ts';

const FULL_BOARD = 5;

/**
 * The share of a pot that each position can expect at showdown, knowing the board so far and every
 * hole card, the folded ones too. Averaged over the next cards, the odds do not change.
 */
export class ShowdownOdds {
  readonly #holes: readonly Holding[];
  readonly #known: readonly Card[];
  readonly #samples: readonly number[] | undefined;
  /** By the contenders, a bit each. */
  readonly #shares = new Map<number, readonly number[]>();

  /** `sampler` is needed for an empty board; any other is enumerated. */
  constructor(holes: readonly Holding[], known: readonly Card[], sampler?: RandomStream) {
    this.#holes = holes;
    this.#known = known;
    this.#samples = sampler && sampledBoards(holes, sampler);
  }

  /** One share for each contender, in their order. */
  shares(contenders: readonly number[]): readonly number[] {
    let key = 0;
    for (let at = 0; at < contenders.length; at++) key |= 1 << contenders[at];
    let shares = this.#shares.get(key);
    if (shares === undefined) {
      shares = potShares(this.#holes, contenders, this.#known, this.#samples);
      this.#shares.set(key, shares);
    }
    return shares;
  }
}

/**
 * Exact odds before the flop cost more than playing the deal, so they are sampled. That is unbiased,
 * and leaves 1/256 of the variance that the board would have added.
 */
function sampledBoards(holes: readonly Holding[], sampler: RandomStream): number[] {
  const deck = unseenCards(([] as Card[]).concat(...holes));
  const boards: number[] = [];
  for (let sample = 0; sample < SAMPLED_BOARDS; sample++) {
    sampler.shuffle(deck, FULL_BOARD);
    let packed = 0;
    for (let place = 0; place < FULL_BOARD; place++) packed = (packed << 6) | deck[place];
    boards.push(packed);
  }
  return boards;
}
