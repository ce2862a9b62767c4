import { DECK_SIZE, makeHolding, type Card, type Holding } from '../cards/card.ts';
import type { RandomStream } from '../math/random.ts';
import { sum } from '../math/sum.ts';
import { InputError } from '../problems/diagnostic.ts';
import { deckWithout, type LiveRange } from './live-range.ts';

const TRIAL_DEALS = 5000;
const ENOUGH_TRIAL_SUCCESSES = 50;
/** What drawing one holding costs, in the unit of `workPerDeal`. */
const DRAW_WORK = 5;
const MOST_DEAD_ENDS = 100_000;

/**
 * Deals holdings from ranges, and the rest of the board, without bias.
 *
 * Usually it draws all players together and redraws them all on a clash. Where they nearly always
 * clash, it draws them in turn from what is left. That alone would favour the first drawn, so each
 * deal is weighted by the share of each range that was still open. Players who may hold
 * anything are dealt last, straight from the deck, since they fit every deal equally well.
 */
export class RangeSampler {
  /** The latest deal. */
  readonly holdings: Holding[] = [];
  readonly board: Card[];
  /** Roughly how many holdings a deal looks at. */
  readonly workPerDeal: number;

  readonly #players: readonly LiveRange[];
  readonly #cumulativeChances: Float64Array[];
  readonly #rangedSeats: number[];
  readonly #uniformSeats: number[];
  readonly #deck: Card[];
  readonly #knownBoardSize: number;
  readonly #random: RandomStream;
  readonly #isTaken = new Uint8Array(DECK_SIZE);
  readonly #dealsInTurn: boolean;

  constructor(
    players: readonly LiveRange[],
    board: readonly Card[],
    dead: readonly Card[],
    random: RandomStream,
  ) {
    this.board = [...board];
    this.#players = players;
    this.#cumulativeChances = players.map(({ chances }) => {
      let total = 0;
      return chances.map((chance) => (total += chance));
    });
    this.#deck = deckWithout([...board, ...dead]);
    this.#knownBoardSize = board.length;
    this.#random = random;

    const allHoldings = (this.#deck.length * (this.#deck.length - 1)) / 2;
    const isUniform = ({ chances }: LiveRange): boolean =>
      chances.length === allHoldings && chances.every((chance) => chance === chances[0]);
    this.#uniformSeats = [...players.keys()].filter((seat) => isUniform(players[seat]));
    this.#rangedSeats = [...players.keys()].filter((seat) => !isUniform(players[seat]));

    const togetherWork = DRAW_WORK * this.#rangedSeats.length * this.#attemptsPerSuccess();
    const inTurnWork = sum(
      this.#rangedSeats.map((seat) => 4 * DRAW_WORK + 2 * players[seat].holdings.length),
    );
    this.#dealsInTurn = inTurnWork < togetherWork;
    this.workPerDeal = Math.min(togetherWork, inTurnWork);
  }

  /** Makes a new deal, and returns the weight that it has in an average. */
  deal(): number {
    for (let attempt = 0; attempt < MOST_DEAD_ENDS; attempt++) {
      const weight = this.#dealsInTurn ? this.#drawInTurn() : this.#drawTogether();
      if (weight === 0) continue;
      for (const seat of this.#uniformSeats) {
        this.holdings[seat] = makeHolding(this.#drawCard(), this.#drawCard());
      }
      for (let place = this.#knownBoardSize; place < 5; place++)
        this.board[place] = this.#drawCard();
      return weight;
    }
    const names = this.#players.map(({ name }) => name).join(', ');
    throw new InputError(`the ranges of ${names} clash: no way to deal them all was found`);
  }

  #attemptsPerSuccess(): number {
    let trials = 0;
    let successes = 0;
    for (; trials < TRIAL_DEALS && successes < ENOUGH_TRIAL_SUCCESSES; trials++) {
      successes += this.#drawTogether();
    }
    return trials / successes;
  }

  #drawTogether(): number {
    this.#isTaken.fill(0);
    for (const seat of this.#rangedSeats) {
      const index = firstAbove(this.#cumulativeChances[seat], this.#random.nextFraction());
      const holding = this.#players[seat].holdings[index];
      if (!this.#isFree(holding)) return 0;
      this.#give(seat, holding);
    }
    return 1;
  }

  #drawInTurn(): number {
    this.#isTaken.fill(0);
    this.#random.shuffle(this.#rangedSeats);
    for (const seat of this.#rangedSeats) {
      const { holdings, chances } = this.#players[seat];
      let open = 0;
      for (let index = 0; index < holdings.length; index++) {
        if (this.#isFree(holdings[index])) open += chances[index];
      }
      if (open === 0) return 0;
      let rest = open * this.#random.nextFraction();
      let chosen = 0;
      for (let index = 0; index < holdings.length && rest >= 0; index++) {
        if (!this.#isFree(holdings[index])) continue;
        rest -= chances[index];
        chosen = index;
      }
      this.#give(seat, holdings[chosen]);
    }
    return this.#weightOfDeal();
  }

  /**
   * Drawing in one order has the weight of the product of the shares left open, which is huge on
   * the rare deals where an early player passes up cards that a later one wants. So the deal is
   * weighed against every player having gone first: the harmonic mean over those orders.
   */
  #weightOfDeal(): number {
    const seats = this.#rangedSeats;
    const count = seats.length;
    const weightsByFirst = new Float64Array(count).fill(1);
    // By card, how many players back its holder is; `count` if it is free.
    const distances = new Uint8Array(DECK_SIZE).fill(count);
    const blockedAt = new Float64Array(count + 1);
    seats.forEach((seat, place) => {
      for (let back = 1; back <= count; back++) {
        for (const card of this.holdings[seats[(place + count - back) % count]])
          distances[card] = back;
      }
      const { holdings, chances } = this.#players[seat];
      blockedAt.fill(0);
      for (let index = 0; index < holdings.length; index++) {
        blockedAt[Math.min(distances[holdings[index][0]], distances[holdings[index][1]])] +=
          chances[index];
      }
      let open = 0;
      for (let earlier = count - 1; earlier >= 0; earlier--) {
        open += blockedAt[earlier + 1];
        weightsByFirst[(place + count - earlier) % count] *= open;
      }
    });
    return count / sum(weightsByFirst.map((weight) => 1 / weight));
  }

  #isFree(holding: Holding): boolean {
    return (this.#isTaken[holding[0]] | this.#isTaken[holding[1]]) === 0;
  }

  #give(seat: number, holding: Holding): void {
    this.holdings[seat] = holding;
    this.#isTaken[holding[0]] = this.#isTaken[holding[1]] = 1;
  }

  #drawCard(): Card {
    for (;;) {
      const card = this.#deck[this.#random.nextBelow(this.#deck.length)];
      if (this.#isTaken[card]) continue;
      this.#isTaken[card] = 1;
      return card;
    }
  }
}

/** The first index whose value is above `target`, or the last if rounding leaves none. */
function firstAbove(ascending: Float64Array, target: number): number {
  let low = 0;
  // Without a branch, which the processor would guess wrongly half of the time.
  for (let size = ascending.length; size > 1; size -= size >> 1) {
    low += Number(ascending[low + (size >> 1) - 1] <= target) * (size >> 1);
  }
  return low;
}
