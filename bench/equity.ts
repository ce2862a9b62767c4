import { makeHolding, type Card, type Holding } from '../engine/cards/card.ts';
import { holdingEquities } from '../engine/equity/every-holding.ts';
import { SPOTS_KEPT } from '../engine/equity/kernel.ts';
import { handPotential, type PotentialRequest } from '../engine/equity/potential.ts';
import { RandomStream } from '../engine/math/random.ts';
import { HandRange } from '../engine/ranges/hand-range.ts';
import { parseRange } from '../engine/ranges/notation.ts';
import { randomDeals } from './evaluator.ts';
import { secondsEach, type Section } from './measure.ts';
import { prepareNaiveEquity } from './naive-potential.ts';
import type { Row } from './report.ts';

interface Spot {
  readonly hole: Holding;
  readonly board: readonly Card[];
}

const SPOTS = SPOTS_KEPT + 8;
/** For what is slow, and keeps nothing. */
const FEW_SPOTS = 40;
const STREETS = { flop: 3, turn: 4, river: 5 } as const;
type Street = keyof typeof STREETS;

/** They are more than the kernel keeps counts for, so each is forgotten before its next turn. */
function spotsOn(street: Street): Spot[] {
  return randomDeals(SPOTS, 2 + STREETS[street]).map(([one, other, ...board]) => ({
    hole: makeHolding(one, other),
    board,
  }));
}

function timePotential(street: Street, ...variants: Partial<PotentialRequest>[]): number {
  const spots = spotsOn(street).slice(0, variants[0].opponents ? FEW_SPOTS : SPOTS);
  const queries = spots.flatMap((spot) => variants.map((each) => ({ ...spot, ...each })));
  return secondsEach(spots.length, () => queries.map(handPotential));
}

function exactRow(street: Street, range: HandRange, speed: number): Row {
  const spots = spotsOn(street).slice(0, FEW_SPOTS);
  const loops = spots.map(({ hole, board }) => prepareNaiveEquity(hole, board, range));
  const runNaive = (): number[] => loops.map((loop) => loop());
  runNaive().forEach((equity, index) => {
    if (Math.abs(equity - handPotential({ ...spots[index], range }).equity) < 1e-9) return;
    throw new Error('The kernel and the naive loop disagree.');
  });
  return {
    name: `exact ${street}, weighted range`,
    cost: timePotential(street, { range }),
    versus: { name: 'the naive loop', cost: secondsEach(FEW_SPOTS, runNaive) },
    target: { speed },
  };
}

function sampledRows(opponents: number, most: number): Row[] {
  const name = `20,000 samples, flop, ${opponents} opponents`;
  const uniform = timePotential('flop', { opponents });
  return [
    { name, cost: uniform, target: { most } },
    {
      name: `${name}, 35% ranges`,
      cost: timePotential('flop', { opponents, range: parseRange('35%') }),
      versus: { name: 'uniform', cost: uniform },
      target: { growth: 2 },
    },
  ];
}

export const equitySection: Section = {
  name: 'equity',
  measure() {
    const random = new RandomStream(1);
    const range = HandRange.from(() => random.nextFraction());
    const flops = spotsOn('flop').slice(0, 4);
    // V8 optimises WebAssembly in the background, which on a busy machine outlasts one measurement.
    for (let warmUp = 0; warmUp < 3; warmUp++) timePotential('flop', { range });
    return [
      exactRow('flop', range, 400),
      exactRow('turn', range, 25),
      { name: 'exact river, weighted range', cost: timePotential('river', { range }) },
      {
        name: 'exact flop, uniform and then a range',
        cost: timePotential('flop', {}, { range }),
      },
      ...sampledRows(2, 0.8e-3),
      ...sampledRows(5, 1.1e-3),
      ...[2, 5].map((opponents) => ({
        name: `counting, flop, ${opponents} opponents`,
        cost: timePotential('flop', { opponents, counting: true }),
      })),
      {
        name: 'every holding against a range, flop',
        cost: secondsEach(flops.length, () =>
          flops.map(({ board }) => holdingEquities(board, range)),
        ),
        target: { most: 25e-3 },
      },
    ];
  },
};
