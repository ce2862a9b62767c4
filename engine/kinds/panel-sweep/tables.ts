import { judgedValue } from '../../experiments/panel/standing.ts';
import type { EstimateMatrix } from '../../reports/charts/matrix-chart.ts';
import { formatInterval, formatSigned, formatWithMargin } from '../../reports/numbers.ts';
import { estimateOfFigures, intervalOfScore, standingLabel } from '../../reports/panel.ts';
import type { Table } from '../../reports/tables.ts';
import type { PanelSweepResults } from './experiment.ts';

/** A larger sweep's matrix has only its best points. */
const MOST_COLUMNS = 24;

/** A row for each table and a column for each point. A click gives `POINT TABLE`, or only the point. */
export function pointMatrix({ points }: PanelSweepResults): EstimateMatrix {
  const best = new Set(
    points.toSorted((one, other) => other.delta - one.delta).slice(0, MOST_COLUMNS),
  );
  const shown = points.filter((point) => best.has(point));
  const rows = points[0].tables.map(({ name }) => name);
  return {
    rows: [...rows, 'Pooled'],
    columns: shown.map(({ values }) => Object.values(values).join(', ')),
    cells: [
      ...rows.map((row, at) =>
        shown.map(({ key, name, tables }) =>
          estimateOfFigures(`${name} at ${row}`, tables[at], `${key} ${at}`),
        ),
      ),
      shown.map(({ key, name, pooled }) => estimateOfFigures(`${name}, pooled`, pooled, key)),
    ],
  };
}

export function panelPointsTable({ points, ownValues }: PanelSweepResults): Table {
  const paths = Object.keys(ownValues);
  return {
    header: [...paths, 'Worst table', 'Delta there', 'Pooled delta', '95% interval', 'Verdict'],
    rows: points.map(({ values, tables, worstTable, pooled, delta, deltaCi95, verdict }) => {
      const worst = verdict === 'identical' ? undefined : tables[worstTable];
      return [
        ...paths.map((path) => String(values[path])),
        worst?.name ?? '',
        worst ? formatWithMargin(judgedValue(worst), intervalOfScore(worst)) : '',
        formatSigned(delta),
        formatInterval(deltaCi95),
        standingLabel(verdict, pooled),
      ];
    }),
    textColumns: paths.length + 1,
  };
}
