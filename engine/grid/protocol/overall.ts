import { sum } from '../../math/sum.ts';
import { type GridCell, type GridDocument, SLOT_COUNT, type WeightType } from './response.ts';

/** Shares that sum to 1. Weights that are all zero count alike. */
export function sharesOf(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export function blendStrategies(
  strategies: readonly (readonly number[])[],
  shares: readonly number[],
): number[] {
  const blend: number[] = [];
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    let total = 0;
    for (let at = 0; at < strategies.length; at++)
      total += shares[at] * (strategies[at][slot] ?? 0);
    // Rounding must not lift a certainty above 1.
    blend.push(Math.min(1, total));
  }
  return blend;
}

/** Uniform weighting counts each live cell once; reach weighting counts each combo by its reach. */
export function overallOf(
  cells: readonly GridCell[],
  gridWeightType: WeightType,
): Pick<GridDocument, 'overallStrategy' | 'overallReach' | 'gridWeightType'> {
  const live = cells.filter(({ combos }) => combos.length > 0);
  const reaches = live.map(({ combos }) => sum(combos.map(({ reach }) => reach)));
  const shares = sharesOf(gridWeightType === 'reach' ? reaches : live.map(() => 1));
  const comboCount = sum(live.map(({ combos }) => combos.length));
  const strategies = live.map(({ strategy }) => strategy);
  return {
    overallStrategy: blendStrategies(strategies, shares),
    overallReach: comboCount === 0 ? 0 : sum(reaches) / comboCount,
    gridWeightType,
  };
}

export function emptyCell(handName: string): GridCell {
  return {
    handName,
    strategy: blendStrategies([], []),
    reach: 0,
    ev: null,
    actions: [],
    combos: [],
  };
}
