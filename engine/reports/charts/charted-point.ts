import type { PointValues } from '../../experiments/plan/points.ts';
import type { PointResult, Verdict } from '../../experiments/results/results.ts';
import type { NamedEstimate } from './estimates-chart.ts';

/** All that a chart needs of a sweep's point. */
export type ChartedPoint = Pick<
  PointResult,
  'key' | 'name' | 'values' | 'delta' | 'deltaCi95' | 'verdict'
>;

/** Only a significant difference has one. */
export const VERDICT_MARKS: Readonly<Partial<Record<Verdict, string>>> = {
  better: '▲',
  worse: '▼',
};

export function estimateOf({ key, name, delta, deltaCi95, verdict }: ChartedPoint): NamedEstimate {
  return { key, name, value: delta, interval: deltaCi95, verdict };
}

export interface ChartedSweep {
  readonly points: readonly ChartedPoint[];
  readonly ownValues: PointValues;
  /** A point's key. */
  readonly selected?: string;
}
