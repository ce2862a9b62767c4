import type { Holding } from '../../cards/card.ts';
import { type RangePotential, rangePotentials } from '../../equity/whole-range.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import type { Policies } from '../../strategy/policies.ts';
import { type Comparison, isSamePlay, type Policy } from '../../strategy/policy.ts';
import type { ContextOf } from '../../strategy/strategy.ts';
import { opponentsOf } from '../shared/situation.ts';
import { opponentsAt } from './expectations.ts';
import { rangeFrom } from './range-recipe.ts';
import { playSeat } from './seat.ts';
import { Gen3Spot, NO_POTENTIAL } from './spot.ts';
import type { TableReading } from './table-reading.ts';

/** For fewer, what the kernel prepares on a new board would not pay. */
const FEWEST_TO_SWEEP = 12;

/** Far more than the last digits of the potentials can move a test, since no rule may divide one by under 0.01. */
const DOUBTFUL_MARGIN = 1e-5;

/** These rest on no potential, and often equal their thresholds. */
const EXACT_QUANTITIES = new Set([
  'hs',
  'fold_chance',
  'pot_odds',
  'opponents',
  'pot_big_blinds',
  'commitment',
  'better_holdings',
]);

/**
 * What `playSeat` gives for each of the combos. Against one opponent their potentials are found together,
 * and a holding is worked out by itself only where their last digits might decide.
 */
export function playWholeRange(
  play: (spot: Gen3Spot) => Policy,
  reading: TableReading,
  combos: Uint16Array,
  contextOf: ContextOf,
  withReasons: boolean,
): Policies {
  const isSwept = opponentsOf(reading.table) === 1 && combos.length >= FEWEST_TO_SWEEP;
  const sweep = new Sweep(reading, combos);
  const byGroup: Policy[] = [];
  const groups = new Uint16Array(combos.length);
  for (let at = 0; at < combos.length; at++) {
    const swept = isSwept ? new SweptSpot(reading, HOLDINGS[combos[at]], sweep, at) : undefined;
    let policy = swept && play(swept);
    if (policy === undefined || swept?.isInDoubt)
      policy = playSeat(play, reading, contextOf(combos[at]));
    groups[at] = withReasons ? byGroup.push(policy) - 1 : groupOf(policy, byGroup);
  }
  return { byGroup, groups };
}

/** On the river, no rule may ever ask for a potential. */
class Sweep {
  readonly #reading: TableReading;
  readonly #combos: Uint16Array;
  #potentials: readonly (RangePotential | undefined)[] | undefined;

  constructor(reading: TableReading, combos: Uint16Array) {
    this.#reading = reading;
    this.#combos = combos;
  }

  get potentials(): readonly (RangePotential | undefined)[] {
    if (this.#potentials !== undefined) return this.#potentials;
    const { table } = this.#reading;
    const range = rangeFrom(this.#reading.recipeFor(opponentsAt(table)[0]), table.board);
    return (this.#potentials = rangePotentials(table.board, range, this.#combos));
  }
}

class SweptSpot extends Gen3Spot {
  isInDoubt = false;
  readonly #sweep: Sweep;
  readonly #place: number;

  constructor(reading: TableReading, hole: Holding, sweep: Sweep, place: number) {
    super(reading, hole);
    this.#sweep = sweep;
    this.#place = place;
  }

  override holds(test: Comparison): boolean {
    const isClose = Math.abs(test.value - test.threshold) < DOUBTFUL_MARGIN;
    if (isClose && !EXACT_QUANTITIES.has(test.quantity)) this.isInDoubt = true;
    return super.holds(test);
  }

  protected againstRanges(): RangePotential {
    const potential = this.#sweep.potentials[this.#place];
    if (potential === undefined) this.isInDoubt = true;
    return potential ?? NO_POTENTIAL;
  }
}

/** The place in `byGroup` of the policy with these rules and actions, which is added if it is new. */
function groupOf(policy: Policy, byGroup: Policy[]): number {
  for (let group = 0; group < byGroup.length; group++) {
    if (isSamePlay(policy, byGroup[group])) return group;
  }
  return (
    byGroup.push(policy.map(({ action, probability, rule }) => ({ action, probability, rule }))) - 1
  );
}
