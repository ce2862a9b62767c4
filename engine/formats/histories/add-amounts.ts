const PLACES = 1e8;

/** Adds decimal amounts without the noise of floating point, which would make 0.1 + 0.2 − 0.3 more than 0. */
export const addAmounts = (one: number, other: number): number =>
  Number.isInteger(one) && Number.isInteger(other)
    ? one + other
    : Math.round((one + other) * PLACES) / PLACES;
