import { rateOf, type Verdict } from '../../../../../engine/experiments/results/results.ts';
import {
  formatCount,
  formatFactor,
  formatInterval,
  formatSigned,
  formatWithMargin,
} from '../../../../../engine/reports/numbers.ts';
import { formatRate } from '../../../../../engine/reports/tables.ts';
import type { Units } from '../../../../../engine/reports/units.ts';
import type { PointRow } from '../../../../ipc/features/runs.ts';

export interface PointColumn {
  readonly id: string;
  readonly heading: string;
  readonly help: string;
  readonly kind: 'value' | 'number' | 'delta' | 'verdict';
  readonly textOf: (point: PointRow) => string;
  /** What it is sorted by. Null goes last, either way. */
  readonly rankOf: (point: PointRow) => number | string | null;
}

export interface Sorting {
  readonly column: string;
  readonly direction: 'ascending' | 'descending';
}

const VERDICT_RANKS: Readonly<Record<Verdict, number>> = {
  worse: 0,
  identical: 1,
  unclear: 2,
  better: 3,
};

const VIEWS = {
  brief: ['delta', 'deltaInterval', 'verdict'],
  deltas: ['delta', 'deltaInterval', 'verdict', 'rawDelta', 'deltaCut', 'changed', 'needed'],
  rates: ['rate', 'rateInterval', 'verdict', 'rawRate', 'rateCut'],
} as const;

type FigureId = (typeof VIEWS)[keyof typeof VIEWS][number];
type Figure = Omit<PointColumn, 'id' | 'kind'> & Partial<Pick<PointColumn, 'kind'>>;

function figuresOf(units: Units): Record<FigureId, Figure> {
  const { rate, winnings, trials, trialsHeading } = units;
  return {
    delta: {
      heading: 'Delta',
      help: `Its win rate less the reference’s on the same deals, in ${units.delta}`,
      kind: 'delta',
      textOf: ({ delta }) => formatSigned(delta),
      rankOf: ({ delta }) => delta,
    },
    deltaInterval: {
      heading: '95% interval',
      help: 'For this point alone. Sorts by the lower bound',
      textOf: ({ deltaCi95 }) => formatInterval(deltaCi95),
      rankOf: ({ deltaCi95 }) => deltaCi95[0],
    },
    verdict: {
      heading: 'Verdict',
      help: 'Allows for the number of points, so it is stricter than the interval',
      kind: 'verdict',
      textOf: ({ verdictLabel }) => verdictLabel,
      rankOf: ({ verdict }) => VERDICT_RANKS[verdict],
    },
    rawDelta: {
      heading: 'Raw delta',
      help: `From plain ${winnings} on the same deals, without the correction for luck`,
      textOf: ({ rawDelta }) => formatWithMargin(rawDelta.delta, rawDelta.deltaCi95),
      rankOf: ({ rawDelta }) => rawDelta.delta,
    },
    deltaCut: {
      heading: 'Variance cut',
      help: `How many times more ${trials} the raw delta would need for the same interval`,
      textOf: ({ deltaVarianceCut }) => formatFactor(deltaVarianceCut),
      rankOf: ({ deltaVarianceCut }) => deltaVarianceCut,
    },
    changed: {
      heading: `Changed ${trials}`,
      help: 'In which some decision differs from the reference’s',
      textOf: ({ changedHands }) => formatCount(changedHands),
      rankOf: ({ changedHands }) => changedHands,
    },
    needed: {
      heading: 'More needed',
      help: `Roughly how many more ${trialsHeading.toLowerCase()} a verdict takes, if the delta is as it seems`,
      textOf: ({ handsNeeded }) => (handsNeeded === null ? '' : `≈ ${formatCount(handsNeeded)}`),
      rankOf: ({ handsNeeded }) => handsNeeded,
    },
    rate: {
      heading: rate,
      help: 'Its win rate, for one seat',
      textOf: (point) => formatSigned(rateOf(point)),
      rankOf: rateOf,
    },
    rateInterval: {
      heading: '95% interval',
      help: 'Of the win rate. Sorts by the lower bound',
      textOf: ({ ci95 }) => formatInterval(ci95),
      rankOf: ({ ci95 }) => ci95[0],
    },
    rawRate: {
      heading: `Raw ${rate}`,
      help: `Plain ${winnings}, with the interval that independent ${trials} would give`,
      textOf: ({ raw }) => formatRate(raw),
      rankOf: ({ raw }) => rateOf(raw),
    },
    rateCut: {
      heading: 'Variance cut',
      help: `How many times more ${trials} plain play would need for the same interval`,
      textOf: ({ varianceReduction }) => formatFactor(varianceReduction),
      rankOf: ({ varianceReduction }) => varianceReduction,
    },
  };
}

export function columnsOf(
  paths: readonly string[],
  view: keyof typeof VIEWS,
  units: Units,
): PointColumn[] {
  const names = paths.map((path) => path.slice(path.lastIndexOf('.') + 1));
  const headings = new Set(names).size === paths.length ? names : paths;
  const swept = paths.map((path, index): PointColumn => ({
    id: `value:${path}`,
    heading: headings[index],
    help: path,
    kind: 'value',
    textOf: ({ values }) => String(values[path]),
    rankOf: ({ values: { [path]: value } }) => (typeof value === 'number' ? value : String(value)),
  }));
  const figures = figuresOf(units);
  return [
    ...swept,
    ...VIEWS[view].map((id): PointColumn => ({ id, kind: 'number', ...figures[id] })),
  ];
}

/** Ties keep the sweep's order. */
export function sortedPoints(
  points: readonly PointRow[],
  { rankOf }: PointColumn,
  direction: Sorting['direction'],
): PointRow[] {
  const sign = direction === 'ascending' ? 1 : -1;
  return points.toSorted((onePoint, otherPoint) => {
    const [one, other] = [rankOf(onePoint), rankOf(otherPoint)];
    if (one === other) return 0;
    if (one === null || other === null) return one === null ? 1 : -1;
    return one < other ? -sign : sign;
  });
}
