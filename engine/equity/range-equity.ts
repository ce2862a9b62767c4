import type { Card } from '../cards/card.ts';
import { RandomStream } from '../math/random.ts';
import { InputError } from '../problems/diagnostic.ts';
import { checkWholeNumber } from '../problems/whole-number.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { checkBoardSize, checkDistinct } from './checks.ts';
import { checkCanCoexist } from './clashes.ts';
import { planExactEquity } from './exact-equity.ts';
import { deckWithout, liveRangeOf } from './live-range.ts';
import { RangeSampler } from './range-sampler.ts';
import { sampleEquity } from './sampled-equity.ts';
import { DEFAULT_SEED, MAX_OPPONENTS, MAX_SAMPLES, type Method, MIN_SAMPLES } from './settings.ts';

/** In showdowns: about a second's worth, and about a quarter of an hour's. */
const MOST_WORK_UNASKED = 8e7;
const MOST_WORK = 1e11;
/** Unless told, it takes the most of these samples that are quick, or else the last. */
const DEFAULT_SAMPLES = [500_000, 200_000, 100_000, 50_000, 20_000];

export interface EquityRequest {
  /** 2 to 10 ranges. */
  readonly players: readonly HandRange[];
  readonly board?: readonly Card[];
  /** Cards that nobody holds and that cannot come. */
  readonly dead?: readonly Card[];
  /** With neither `exact` nor `samples`, the answer is exact if that is quick. */
  readonly exact?: boolean;
  readonly samples?: number;
  readonly seed?: number;
}

export interface RangeEquity {
  /** By player, the expected share of the pot. */
  readonly equity: readonly number[];
  readonly stdErr: readonly number[];
  readonly method: Method;
  /** 0 when exact. */
  readonly samples: number;
}

/** All-in equity. Each way to deal the ranges counts with the product of its holdings' weights. */
export function rangeEquity(query: EquityRequest): RangeEquity {
  checkQuery(query);
  const { board = [], dead = [], exact = false, seed = DEFAULT_SEED } = query;
  const players = query.players.map((range, seat) =>
    liveRangeOf(range, [...board, ...dead], `player ${seat + 1}`),
  );
  checkCanCoexist(players);
  const dealer = new RangeSampler(players, board, dead, new RandomStream(seed));
  // This throws for a clash that is too tangled to have been proved above.
  dealer.deal();

  if (query.samples === undefined) {
    const plan = planExactEquity(players, board, dead);
    if (plan.work <= (exact ? MOST_WORK : MOST_WORK_UNASKED)) {
      return { equity: plan.run(), stdErr: players.map(() => 0), method: 'exact', samples: 0 };
    }
    if (exact) {
      const showdowns = plan.work.toExponential(0);
      throw new InputError(`an exact answer would take ${showdowns} showdowns; sample it instead`);
    }
  }
  const samples =
    query.samples ??
    DEFAULT_SAMPLES.reduce((more, fewer) =>
      more * dealer.workPerDeal <= MOST_WORK_UNASKED ? more : fewer,
    );
  return { ...sampleEquity(dealer, players.length, samples), method: 'monte_carlo', samples };
}

function checkQuery({ players, board = [], dead = [], exact, samples }: EquityRequest): void {
  if (players.length < 2 || players.length > MAX_OPPONENTS + 1) {
    throw new InputError(`equity needs 2 to ${MAX_OPPONENTS + 1} ranges, not ${players.length}`);
  }
  checkBoardSize(board, true);
  checkDistinct(board, 'on the board', dead, 'among the dead cards');
  const [needed, left] = [2 * players.length + 5, deckWithout(dead).length];
  if (needed > left) {
    throw new InputError(`the deal needs ${needed} cards, but the dead cards leave ${left}`);
  }
  if (samples === undefined) return;
  if (exact) throw new InputError('ask for an exact answer or for samples, not both');
  checkWholeNumber('samples', samples, MIN_SAMPLES, MAX_SAMPLES);
}
