import type { Holding } from '../../cards/card.ts';
import type { RangePotential } from '../../equity/whole-range.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import type { Policies } from '../../strategy/policies.ts';
import { type Comparison, isSamePlay, type Policy } from '../../strategy/policy.ts';
import type { ContextOf } from '../../strategy/strategy.ts';
import { playSeat } from './seat.ts';
import { Gen3Spot } from './spot.ts';
import { sweptPotentials } from './swept-potentials.ts';
import type { TableReading } from './table-reading.ts';

/** Far more than the last digits of the potentials can move a test, since no rule may divide one by under 0.01. */
const DOUBTFUL_MARGIN = 1e-5;

const ROUNDING_ERROR = 1e-12;
const LIKENESS_STEPS = 314_159_265;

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
  const potentials = sweptPotentials(reading, combos);
  const byGroup: Policy[] = [];
  const groups = new Uint16Array(combos.length);
  // Holdings that differ only in suits which do not matter need the rules only once.
  const played = new Map<number, SweptSpot>();
  for (let at = 0; at < combos.length; at++) {
    const potential = potentials[at];
    const spot = potential && new SweptSpot(reading, HOLDINGS[combos[at]], potential, at);
    const twin = spot && !withReasons ? played.get(spot.likeness) : undefined;
    if (twin && spot?.isLike(twin)) {
      groups[at] = groups[twin.place];
      continue;
    }
    let policy = spot && play(spot);
    if (spot && policy && !spot.isInDoubt) played.set(spot.likeness, spot);
    else policy = playSeat(play, reading, contextOf(combos[at]));
    groups[at] = withReasons ? byGroup.push(policy) - 1 : groupOf(policy, byGroup);
  }
  return { byGroup, groups };
}

class SweptSpot extends Gen3Spot {
  /** In the list of combos. */
  readonly place: number;
  /** Nearly always equal for spots that are alike, and seldom for others. */
  readonly likeness: number;
  isInDoubt = false;
  readonly #potential: RangePotential;

  constructor(reading: TableReading, hole: Holding, potential: RangePotential, place: number) {
    super(reading, hole);
    this.#potential = potential;
    this.place = place;
    this.likeness = Math.floor(
      (potential.equity + potential.ppot + potential.rpot) * LIKENESS_STEPS,
    );
  }

  /** Whether the rules would read the same of both, but for the last digits. */
  isLike(other: SweptSpot): boolean {
    const [own, its] = [this.#potential, other.#potential];
    const gap =
      Math.abs(own.ppot - its.ppot) +
      Math.abs(own.npot - its.npot) +
      Math.abs(own.nutpot - its.nutpot) +
      Math.abs(own.rpot - its.rpot) +
      Math.abs(own.equity - its.equity);
    return gap < ROUNDING_ERROR && this.reading.ranking.standAlike(this.hole, other.hole);
  }

  override holds(test: Comparison): boolean {
    const isClose = Math.abs(test.value - test.threshold) < DOUBTFUL_MARGIN;
    if (isClose && !EXACT_QUANTITIES.has(test.quantity)) this.isInDoubt = true;
    return super.holds(test);
  }

  protected againstRanges(): RangePotential {
    return this.#potential;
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
