import { type Card, type Holding, unseenCards } from '../../cards/card.ts';
import { evaluate, SharedBoard } from '../../cards/evaluator.ts';
import { signOf } from '../../math/portable.ts';
import type { RandomStream } from '../../math/random.ts';
import { MAX_SEATS } from '../../table/hand-setup.ts';

/**
 * Exact odds before the flop cost more than playing the deal, so they are sampled. That is unbiased,
 * and leaves 1/256 of the variance that the board would have added.
 */
const PREFLOP_SAMPLES = 256;

const FULL_BOARD = 5;
const MOST_RUNOUTS = 990;

/** Scratch space: the value of each contender's hand, run-out after run-out. */
const VALUES = new Uint16Array(MOST_RUNOUTS * MAX_SEATS);
/** And the run-outs that each has won. */
const WON = new Float64Array(MAX_SEATS);

/**
 * The share of a pot that each position can expect at showdown, knowing the board so far and every
 * hole card, the folded ones too. Averaged over the next cards, the odds do not change.
 */
export class ShowdownOdds {
  readonly #holes: readonly Holding[];
  readonly #known: readonly Card[];
  readonly #deck: Card[];
  /** Whole boards, packed six bits a card. */
  readonly #samples: number[] = [];
  /** By the contenders, a bit each. */
  readonly #shares = new Map<number, readonly number[]>();

  /** `sampler` is needed for an empty board; any other is enumerated. */
  constructor(holes: readonly Holding[], known: readonly Card[], sampler?: RandomStream) {
    const seen = known.slice();
    for (let position = 0; position < holes.length; position++) {
      seen.push(holes[position][0], holes[position][1]);
    }
    const deck = known.length < FULL_BOARD ? unseenCards(seen) : [];
    this.#holes = holes;
    this.#known = known;
    this.#deck = deck;
    for (let sample = 0; sampler !== undefined && sample < PREFLOP_SAMPLES; sample++) {
      sampler.shuffle(deck, FULL_BOARD);
      let packed = 0;
      for (let place = 0; place < FULL_BOARD; place++) packed = (packed << 6) | deck[place];
      this.#samples.push(packed);
    }
  }

  /** One share for each contender, in their order. */
  shares(contenders: readonly number[]): readonly number[] {
    let key = 0;
    for (let at = 0; at < contenders.length; at++) key |= 1 << contenders[at];
    let shares = this.#shares.get(key);
    if (shares === undefined) {
      const runouts =
        this.#known.length === 0 ? this.#valueSamples(contenders) : this.#valueAll(contenders);
      this.#shares.set(key, (shares = averageShares(contenders.length, runouts)));
    }
    return shares;
  }

  /** This and the next fill `VALUES`, and return the number of run-outs. */
  #valueSamples(contenders: readonly number[]): number {
    // Boards that share nothing are quicker in the small tables of `evaluate`.
    const cards = this.#deck.slice(0, FULL_BOARD + 2);
    let cell = 0;
    for (let sample = 0; sample < PREFLOP_SAMPLES; sample++) {
      const packed = this.#samples[sample];
      for (let place = 0; place < FULL_BOARD; place++) cards[place] = (packed >> (6 * place)) & 63;
      for (let at = 0; at < contenders.length; at++) {
        const hole = this.#holes[contenders[at]];
        cards[FULL_BOARD] = hole[0];
        cards[FULL_BOARD + 1] = hole[1];
        VALUES[cell++] = evaluate(cards);
      }
    }
    return PREFLOP_SAMPLES;
  }

  /** A holding and the flop are summed once, as a board would be, and each run-out is added. */
  #valueAll(contenders: readonly number[]): number {
    const known = this.#known;
    const turns = known.length > 3 ? [known[3]] : this.#deck;
    const rivers = known.length > 4 ? [known[4]] : this.#deck;
    let runouts = 0;
    for (let at = 0; at < contenders.length; at++) {
      const hole = this.#holes[contenders[at]];
      const firstFive = new SharedBoard([hole[0], hole[1], known[0], known[1], known[2]]);
      runouts = 0;
      for (let turn = 0; turn < turns.length; turn++) {
        for (let river = turns === rivers ? turn + 1 : 0; river < rivers.length; river++) {
          const value = firstFive.valueWith(turns[turn], rivers[river]);
          VALUES[runouts++ * contenders.length + at] = value;
        }
      }
    }
    return runouts;
  }
}

function averageShares(contenders: number, runouts: number): number[] {
  if (contenders === 2) return headsUpShares(runouts);
  const won = WON.fill(0);
  for (let row = 0; row < runouts * contenders; row += contenders) {
    let best = 0;
    let winners = 0;
    for (let at = 0; at < contenders; at++) best = Math.max(best, VALUES[row + at]);
    for (let at = 0; at < contenders; at++) winners += Number(VALUES[row + at] === best);
    for (let at = 0; at < contenders; at++) {
      if (VALUES[row + at] === best) won[at] += 1 / winners;
    }
  }
  const shares: number[] = [];
  for (let at = 0; at < contenders; at++) shares.push(won[at] / runouts);
  return shares;
}

/** Most pots have two contenders, whose shares can be counted without a branch. */
function headsUpShares(runouts: number): number[] {
  let lead = 0;
  for (let row = 0; row < 2 * runouts; row += 2) lead += signOf(VALUES[row] - VALUES[row + 1]);
  return [(runouts + lead) / (2 * runouts), (runouts - lead) / (2 * runouts)];
}
