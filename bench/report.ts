import { formatTable } from '../src/cli/output.ts';

/** At least so many times the yardstick's speed, at most so many times its cost, or a limit. */
export type Target =
  { readonly speed: number } | { readonly growth: number } | { readonly most: number };

/** One line of a section: a cost, and perhaps how it compares with a yardstick from the same run. */
export interface Row {
  readonly name: string;
  readonly cost: number;
  /** Seconds if omitted. */
  readonly unit?: 'MB' | 'kB' | 'scripts' | 'messages';
  readonly versus?: { readonly name: string; readonly cost: number };
  readonly target?: Target;
}

const QUANTILES = { median: 0.5, '99th percentile': 0.99, longest: 1 };

export function quantileRows(name: string, seconds: readonly number[]): Row[] {
  const ascending = seconds.toSorted((one, other) => one - other);
  return Object.entries(QUANTILES).map(([quantile, share]) => ({
    name: `${name}, ${quantile}`,
    cost: ascending[Math.floor(share * (ascending.length - 1))],
  }));
}

const digits = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

function formatCost(cost: number, unit: Row['unit']): string {
  if (unit !== undefined) return `${digits(cost)} ${unit}`;
  if (cost < 1e-6) return `${digits(cost * 1e9)} ns`;
  if (cost < 1e-3) return `${digits(cost * 1e6)} µs`;
  return cost < 1 ? `${digits(cost * 1e3)} ms` : `${digits(cost)} s`;
}

function formatRatio({ cost, versus, target }: Row): string {
  if (versus === undefined) return '';
  if (target && 'growth' in target) return `costs ${digits(cost / versus.cost)}× ${versus.name}`;
  return `${digits(versus.cost / cost)}× ${versus.name}`;
}

function judge({ cost, unit, versus }: Row, target: Target): [goal: string, isMet: boolean] {
  const growth = cost / (versus?.cost ?? NaN);
  if ('speed' in target) return [`≥ ${target.speed}×`, 1 / growth >= target.speed];
  if ('growth' in target) return [`≤ ${target.growth}×`, growth <= target.growth];
  return [`≤ ${formatCost(target.most, unit)}`, cost <= target.most];
}

function cellsOf(row: Row): string[] {
  const figures = [row.name, formatCost(row.cost, row.unit), formatRatio(row)];
  if (row.target === undefined) return [...figures, '', ''];
  const [goal, isMet] = judge(row, row.target);
  return [...figures, goal, isMet ? 'met' : 'missed'];
}

export function formatSection(name: string, rows: readonly Row[]): string {
  return formatTable([[name, 'each', 'ratio', 'target', ''], ...rows.map(cellsOf)]);
}
