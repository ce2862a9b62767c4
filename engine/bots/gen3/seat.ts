import type { Holding } from '../../cards/card.ts';
import { GrowingSample } from '../../equity/growing-sample.ts';
import { handPotential } from '../../equity/potential.ts';
import type { RangePotential } from '../../equity/whole-range.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { Policy } from '../../strategy/policy.ts';
import { decideBySample } from '../shared/sampling.ts';
import { opponentsOf } from '../shared/situation.ts';
import { opponentsAt } from './expectations.ts';
import { rangeFrom } from './range-recipe.ts';
import { Gen3Spot } from './spot.ts';
import type { TableReading } from './table-reading.ts';

/** The decision of one seat, whose potentials are worked out for it alone. */
export function playSeat(
  play: (spot: Gen3Spot) => Policy,
  reading: TableReading,
  context: StrategyContext,
): Policy {
  const { hole } = context;
  if (opponentsOf(reading.table) === 1) {
    return play(new SeatSpot(reading, hole, () => exactPotential(reading, context)));
  }
  const { values } = reading;
  return decideBySample(
    sampleFor(reading, context),
    values,
    (measure) => play(new SeatSpot(reading, hole, measure)),
    values.dangerous_npot,
  );
}

export class SeatSpot extends Gen3Spot {
  readonly #measure: () => RangePotential;
  #potential: RangePotential | undefined;

  constructor(reading: TableReading, hole: Holding, measure: () => RangePotential) {
    super(reading, hole);
    this.#measure = measure;
  }

  protected againstRanges(): RangePotential {
    return (this.#potential ??= this.#measure());
  }
}

export function exactPotential(reading: TableReading, context: StrategyContext): RangePotential {
  const { board } = reading.table;
  const recipe = reading.recipeFor(opponentsAt(reading.table)[0]);
  const known = context.ask(potentialsSoFar);
  let potential = known.get(recipe.id);
  if (potential === undefined) {
    potential = handPotential({ hole: context.hole, board, range: rangeFrom(recipe, board) });
    known.set(recipe.id, potential);
  }
  return potential;
}

function sampleFor(reading: TableReading, context: StrategyContext): GrowingSample {
  const recipes = opponentsAt(reading.table).map((position) => reading.recipeFor(position));
  const seed = reading.values.mc_seed;
  const known = context.ask(samplesSoFar);
  const key = recipes.reduce((text, { id }) => `${text} ${id}`, String(seed));
  let sample = known.get(key);
  if (sample === undefined) {
    const [hole, board] = [context.hole, reading.table.board.slice()];
    sample = new GrowingSample(() => {
      // Making one range can write over another, so all but the last are copied.
      const range = recipes.map((recipe, at) =>
        at + 1 < recipes.length ? rangeFrom(recipe, board).clone() : rangeFrom(recipe, board),
      );
      return { hole, board, range, seed };
    });
    known.set(key, sample);
  }
  return sample;
}

/** A holding's potentials on one board, by the opponent's recipe. */
function potentialsSoFar(): Map<number, RangePotential> {
  return new Map();
}

/** The same against several, by the seed and their recipes. */
function samplesSoFar(): Map<string, GrowingSample> {
  return new Map();
}
