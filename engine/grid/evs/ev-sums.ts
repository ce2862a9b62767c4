import { sum } from '../../math/sum.ts';

export type Matrix = readonly (readonly number[])[];

/**
 * One combo's rounds. A round is a row: its weighted winnings for each action, and last its weight.
 * The products are kept so that any mix or difference of actions has an error.
 */
export interface EvSums {
  count: number;
  readonly totals: number[];
  readonly products: number[][];
}

export function noEvSums(actions: number): EvSums {
  const zeros = (): number[] => new Array<number>(actions + 1).fill(0);
  return { count: 0, totals: zeros(), products: zeros().map(zeros) };
}

export function observeRound(sums: EvSums, winnings: readonly number[], weight: number): void {
  const row = [...winnings, weight];
  sums.count++;
  row.forEach((one, at) => {
    sums.totals[at] += one;
    row.forEach((other, column) => (sums.products[at][column] += one * other));
  });
}

export function addEvSums(one: EvSums, other: EvSums): EvSums {
  return {
    count: one.count + other.count,
    totals: one.totals.map((total, at) => total + other.totals[at]),
    products: weightedSum([one.products, other.products], [1, 1]),
  };
}

/** By action; none if no round has had any weight. */
export function meansOf({ totals }: EvSums): number[] | undefined {
  const weight = totals[totals.length - 1];
  return weight > 0 ? totals.slice(0, -1).map((total) => total / weight) : undefined;
}

/** Between the actions' results in one round, by the delta method. It takes two rounds. */
export function covarianceOf(sums: EvSums): Matrix | undefined {
  const { count, totals, products } = sums;
  const means = meansOf(sums);
  if (means === undefined || count < 2) return undefined;
  const weight = means.length;
  const scale = (count * count) / ((count - 1) * totals[weight] * totals[weight]);
  return means.map((mean, one) =>
    means.map((otherMean, other) => {
      const crossed = mean * products[other][weight] + otherMean * products[one][weight];
      return scale * (products[one][other] - crossed + mean * otherMean * products[weight][weight]);
    }),
  );
}

/** Of the sum of the actions' results, each times its share. */
export function varianceOf(covariance: Matrix, shares: readonly number[]): number {
  return Math.max(
    0,
    dot(
      covariance.map((row) => dot(row, shares)),
      shares,
    ),
  );
}

export function dot(values: readonly number[], shares: readonly number[]): number {
  return sum(values.map((value, at) => value * shares[at]));
}

export function weightedSum(matrices: readonly Matrix[], weights: readonly number[]): number[][] {
  return matrices[0].map((cells, row) =>
    cells.map((_, column) =>
      matrices.reduce((total, matrix, at) => total + weights[at] * matrix[row][column], 0),
    ),
  );
}
