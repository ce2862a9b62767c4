/**
 * Equity is the share of the pot that a holding wins when the board is dealt out; the potentials
 * say how often it comes from behind or falls back on the way. Against one opponent every case is
 * counted. Against several, deals are sampled from a seed, and the answer says how sure it is. The
 * inner loops are a WebAssembly kernel, whose source is in `assembly/`.
 */

import { type Card, type Holding, makeHolding } from '../cards/card.ts';
import { RandomStream } from '../math/random.ts';
import { InputError } from '../problems/diagnostic.ts';
import { checkWholeNumber } from '../problems/whole-number.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { checkBoardSize, checkDistinct, checkRangeWeight } from './checks.ts';
import { tallyByCounting } from './counting.ts';
import { sharedKernel } from './kernel.ts';
import { tallyClashingRanges } from './potential-fallback.ts';
import { DEFAULT_SEED, MAX_OPPONENTS, MAX_SAMPLES, type PotentialMethod } from './settings.ts';
import { type Figures, figuresOf, NO_ERRORS, stdErrsOf } from './tally.ts';

const DEFAULT_SAMPLES = 20_000;

export interface PotentialRequest {
  readonly hole: Holding;
  /** 3 to 5 cards. */
  readonly board: readonly Card[];
  /** One range for all opponents, or a list with one for each. Uniform if omitted. */
  readonly range?: HandRange | readonly HandRange[];
  /** 1 to 9; by default 1, or the length of the list of ranges. */
  readonly opponents?: number;
  /** These matter only against several opponents. */
  readonly samples?: number;
  readonly seed?: number;
  /** For uniform opponents, in place of sampling: exact against two, slightly biased against more. */
  readonly counting?: boolean;
}

export interface Potential extends Figures {
  /**
   * The share of run-outs that complete a straight or better and leave at most 2% of each
   * opponent's range ahead. It is always exact.
   */
  readonly nutpot: number;
  readonly method: PotentialMethod;
  /** The standard error of `equity`; 0 unless sampled. */
  readonly stdErr: number;
  readonly stdErrs: Figures;
}

/**
 * How a hand stands now and by the river: exactly against one opponent, and by sampling against the
 * strongest of several. The answer is a pure function of the query. Queries about the same cards
 * share their counting if they come close together.
 */
export function handPotential(query: PotentialRequest): Potential {
  const { hole, board, range, samples = DEFAULT_SAMPLES, seed = DEFAULT_SEED } = query;
  const ranges = range === undefined ? [] : range instanceof HandRange ? [range] : range;
  const isOneEach = Array.isArray(range);
  const opponents = query.opponents ?? (isOneEach ? ranges.length : 1);
  checkBoardSize(board, false);
  checkDistinct(hole, 'in the hand', board, 'on the board');
  checkWholeNumber('opponents', opponents, 1, MAX_OPPONENTS);
  if (isOneEach && ranges.length !== opponents) {
    throw new InputError(`there are ${ranges.length} ranges for ${opponents} opponents`);
  }
  if (query.counting && range !== undefined) {
    throw new InputError('counting is for opponents who may hold anything, so it takes no range');
  }
  if (query.counting && query.samples !== undefined) {
    throw new InputError('give either counting or samples, not both');
  }

  const kernel = sharedKernel();
  kernel.setSpot(hole, board);
  const slots = Math.max(1, ranges.length);
  for (let slot = 0; slot < slots; slot++) {
    const name = slots === 1 ? 'the range' : `the range of opponent ${slot + 1}`;
    checkRangeWeight(name, kernel.setRange(slot, ranges.at(slot)));
  }
  const nutpot = kernel.nutShare(slots);
  if (opponents === 1) return potentialOf(kernel.tallyExactly(), nutpot, 'exact', NO_ERRORS);
  if (query.counting) {
    const method = opponents === 2 ? 'exact' : 'counting';
    return potentialOf(tallyByCounting(hole, board, opponents), nutpot, method, NO_ERRORS);
  }

  checkWholeNumber('samples', samples, 1, MAX_SAMPLES);
  const random = new RandomStream(seed, opponents, ...makeHolding(...hole), ...board.toSorted());
  const kernelSeed = [random.nextUint32(), random.nextUint32()] as const;
  const tally = kernel.tallySamples(opponents, ranges.length, samples, kernelSeed);
  if (tally !== undefined) return potentialOf(tally, nutpot, 'monte_carlo', stdErrsOf(tally));

  const eachRange = Array.from({ length: opponents }, (_, seat) => ranges[seat % slots]);
  const { weights, squares } = tallyClashingRanges(hole, board, eachRange, samples, random);
  return potentialOf(weights, nutpot, 'monte_carlo', stdErrsOf(weights, squares));
}

export function potentialOf(
  tally: Float64Array,
  nutpot: number,
  method: PotentialMethod,
  stdErrs: Figures,
): Potential {
  const { hs, ppot, npot, rpot, ehs, equity } = figuresOf(tally);
  return { hs, ppot, npot, nutpot, rpot, ehs, equity, method, stdErr: stdErrs.equity, stdErrs };
}
