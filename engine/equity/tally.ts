/**
 * A tally holds the weight of the cases in which the hero has each standing now (ahead, tied or
 * behind the strongest opponent) and each result at showdown. Every figure is a ratio of two sums
 * over it. assembly/tally.ts has the same layout.
 */

/** Results 0 to 9 share the pot with that many opponents. */
export const LOSS = 10;
export const COMPLETED_LOSS = 11;

const RESULTS = 12;
export const TALLY_CELLS = 3 * RESULTS;

export const cellOf = (standing: number, result: number): number => standing * RESULTS + result;

/** Figures after Billings, Papp, Schaeffer and Szafron, "Opponent Modeling in Poker" (1998). */
export interface Figures {
  /** The chance of being ahead now; a tie counts half. */
  readonly hs: number;
  /** The chance of pulling ahead by the river when behind. */
  readonly ppot: number;
  /** The chance of falling behind by the river when ahead. */
  readonly npot: number;
  /** The chance of completing a straight or better and still losing. */
  readonly rpot: number;
  /** hs × (1 − npot) + (1 − hs) × ppot. */
  readonly ehs: number;
  /** The expected share of the pot. It differs from `ehs` only in ties among three or more. */
  readonly equity: number;
}

interface Case {
  /** 1 when ahead, ½ when tied and 0 when behind: now, and at showdown. */
  readonly now: number;
  readonly end: number;
  readonly result: number;
}

const CASES = Array.from({ length: TALLY_CELLS }, (_, cell): Case => {
  const result = cell % RESULTS;
  const end = result === 0 ? 1 : result < LOSS ? 0.5 : 0;
  return { now: 1 - Math.floor(cell / RESULTS) / 2, end, result };
});

class Ratio {
  readonly #above: Float64Array;
  readonly #below: Float64Array;

  constructor(above: (each: Case) => number, below: (each: Case) => number = () => 1) {
    this.#above = Float64Array.from(CASES, above);
    this.#below = Float64Array.from(CASES, below);
  }

  /** 0 where there is nothing to divide by, such as `ppot` of a hand that is never behind. */
  of(tally: Float64Array): number {
    let above = 0;
    let below = 0;
    for (let cell = 0; cell < TALLY_CELLS; cell++) {
      if (tally[cell] === 0) continue;
      above += tally[cell] * this.#above[cell];
      below += tally[cell] * this.#below[cell];
    }
    return below === 0 ? 0 : above / below;
  }

  /** By the delta method. `squares` tallies the samples' squared weights. */
  stdErr(tally: Float64Array, squares: Float64Array): number {
    const ratio = this.of(tally);
    let variance = 0;
    for (let cell = 0; cell < TALLY_CELLS; cell++) {
      const residual = this.#above[cell] - ratio * this.#below[cell];
      variance += squares[cell] * residual * residual;
    }
    return variance === 0 ? 0 : Math.sqrt(variance) / dot(tally, this.#below);
  }
}

function dot(one: Float64Array, other: Float64Array): number {
  let total = 0;
  for (let cell = 0; cell < TALLY_CELLS; cell++) total += one[cell] * other[cell];
  return total;
}

const HS = new Ratio(({ now }) => now);
const PPOT = new Ratio(
  ({ now, end }) => Math.max(0, end - now),
  ({ now }) => 1 - now,
);
const NPOT = new Ratio(
  ({ now, end }) => Math.max(0, now - end),
  ({ now }) => now,
);
const RPOT = new Ratio(({ result }) => Number(result === COMPLETED_LOSS));
const EHS = new Ratio(({ end }) => end);
const EQUITY = new Ratio(({ result }) => (result < LOSS ? 1 / (result + 1) : 0));

function mapRatios(read: (ratio: Ratio) => number): Figures {
  return {
    hs: read(HS),
    ppot: read(PPOT),
    npot: read(NPOT),
    rpot: read(RPOT),
    ehs: read(EHS),
    equity: read(EQUITY),
  };
}

export const NO_ERRORS = Object.freeze(mapRatios(() => 0));

export const equityOf = (tally: Float64Array): number => EQUITY.of(tally);

export function figuresOf(tally: Float64Array): Figures {
  return mapRatios((ratio) => ratio.of(tally));
}

/** Samples of weight 1 need no `squares`. */
export function stdErrsOf(tally: Float64Array, squares = tally): Figures {
  return mapRatios((ratio) => ratio.stdErr(tally, squares));
}
