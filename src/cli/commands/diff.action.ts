import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import { leadingPoint } from '../../../engine/experiments/results/point-result.ts';
import { SPLITS } from '../../../engine/experiments/tally/causes.ts';
import { formatCount, formatWithMargin } from '../../../engine/reports/numbers.ts';
import { diffTable } from '../../../engine/reports/tables.ts';
import { unitsOf } from '../../../engine/reports/units.ts';
import { referenceName } from '../../../engine/reports/verdict.ts';
import { fileError } from '../../host/files/text-files.ts';
import { Run } from '../../host/runs/run.ts';
import { formatTable, print, printJson, tell } from '../output.ts';
import { pointKeyOf } from '../point-key.ts';

export interface DiffFlags {
  readonly point?: number;
  readonly table?: number;
  readonly json?: boolean;
}

export function diff(folder: string, options: DiffFlags): void {
  const run = new Run(folder);
  const table = (options.table ?? 1) - 1;
  const stage = run.tableAt(table);
  const results = stage instanceof MatchStage ? stage.results() : undefined;
  if (results?.kind !== 'sweep' || results.mode !== 'vs_baseline') {
    throw fileError(folder, 'only a vs_baseline sweep pairs its hands, so only it has a diff');
  }
  for (const warning of run.results().warnings) tell(`warning: ${warning}`);
  const changed = results.points.filter(({ changedHands }) => changedHands > 0);
  const key = options.point === undefined ? undefined : pointKeyOf(run, options.point, table);
  const point =
    results.points.find((one) => one.key === key) ??
    leadingPoint(changed.length > 0 ? changed : results.points);
  const { values, delta, deltaCi95, changedHands } = point;
  const rows = run.details(point.key, table).diff;
  const number = results.points.indexOf(point) + 1;
  if (options.json) {
    printJson({ point: number, values, delta, deltaCi95, changedHands, ...rows });
    return;
  }
  const units = unitsOf(results);
  print(
    `Point ${number}, ${point.name}, against ${referenceName(results)}: ` +
      `${formatWithMargin(delta, deltaCi95)} ${units.delta} from ` +
      `${formatCount(changedHands)} changed ${units.trials}`,
  );
  for (const split of changedHands > 0 ? SPLITS : []) {
    const { header, rows: cells } = diffTable(rows, split, units);
    print(`\n${formatTable([header, ...cells])}`);
  }
}
