import { SharedBoard } from '../../cards/evaluator.ts';
import { handPotential, type Potential, type PotentialRequest } from '../../equity/potential.ts';
import { estimateRatio } from '../../math/estimate.ts';
import { noRatioMoments, observeRatio } from '../../math/moments.ts';
import { RandomStream } from '../../math/random.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { completeBoard, isFree, RangeDealer } from './deals.ts';
import { type Line, liveAmong, type Opponent } from '../line.ts';

/** Both leave a standard error of about one percentage point. */
const PREFLOP_DEALS = 4000;
const MULTIWAY_SAMPLES = 2500;

export interface ComboFigures {
  readonly combo: Combo;
  /** Against the opponents' reach. Absent if the combo holds cards that an opponent must have. */
  readonly equity?: { readonly mean: number; readonly stdErr: number };
  /** Strength and potentials, from the flop on: against that reach, and against one random hand. */
  readonly againstReach?: Potential;
  readonly againstRandom?: Potential;
}

export interface Layers {
  readonly figures: readonly ComboFigures[];
  readonly notes: readonly string[];
}

/** For the live ones among `combos`, or all of them. The split into chunks changes no figure. */
export function layersOf(line: Line, seed: number, combos?: readonly Combo[]): Layers {
  const { board, phase } = line.node.hand;
  if (phase !== 'betting') return { figures: [], notes: [] };
  const { opponents, notes } = line.opponents();
  const live = liveAmong(line.node, combos);
  if (board.length === 0) return { figures: preflopEquities(live, opponents, seed), notes };

  const range = opponents.map((opponent) => opponent.reach.toRange());
  const figures = live.map((combo): ComboFigures => {
    const hole = HOLDINGS[combo];
    const againstReach = ifPossible({ hole, board, range, seed, samples: MULTIWAY_SAMPLES });
    const equity = againstReach && { mean: againstReach.equity, stdErr: againstReach.stdErr };
    return { combo, equity, againstReach, againstRandom: handPotential({ hole, board }) };
  });
  return { figures, notes };
}

/** The weight of each combo in the range that the bot assumes here, if it assumes one. */
export function assumedWeights(line: Line, heldCombo?: Combo): number[] | undefined {
  if (line.node.hand.phase !== 'betting') return undefined;
  const held = liveAmong(line.node, heldCombo === undefined ? undefined : [heldCombo]).at(0);
  const range = held === undefined ? undefined : line.node.assumedRange(held);
  return range && [...range.weights];
}

function ifPossible(query: PotentialRequest): Potential | undefined {
  try {
    return handPotential(query);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function preflopEquities(
  combos: readonly Combo[],
  opponents: readonly Opponent[],
  seed: number,
): ComboFigures[] {
  const random = new RandomStream(seed);
  const dealer = new RangeDealer(opponents);
  const sums = combos.map(noRatioMoments);
  for (let count = 0; count < PREFLOP_DEALS; count++) {
    const board = completeBoard([], random);
    const evaluator = new SharedBoard(board);
    const valueOf = (combo: Combo): number =>
      evaluator.valueWith(HOLDINGS[combo][0], HOLDINGS[combo][1]);
    for (const { combos: held, weight, taken } of dealer.deal(board, 1, random)) {
      const values = held.map(valueOf);
      const best = Math.max(...values);
      const tiedShare = 1 / (1 + values.filter((value) => value === best).length);
      combos.forEach((combo, index) => {
        if (!isFree(combo, taken)) return;
        const lead = valueOf(combo) - best;
        observeRatio(sums[index], lead > 0 ? weight : lead === 0 ? weight * tiedShare : 0, weight);
      });
    }
  }
  return combos.map((combo, index) => ({ combo, equity: estimateRatio(sums[index]) }));
}
