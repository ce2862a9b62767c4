import { SPLITS } from '../../../engine/experiments/trials/causes.ts';
import { leadingPoint } from '../../../engine/experiments/results/point-result.ts';
import { formatCount, formatWithMargin } from '../../../engine/reports/numbers.ts';
import { diffTable } from '../../../engine/reports/tables.ts';
import { unitsOf } from '../../../engine/reports/units.ts';
import { referenceName } from '../../../engine/reports/verdict.ts';
import { Run } from '../../host/runs/run.ts';
import { fileError } from '../../host/files/text-files.ts';
import { formatTable, print, printJson, tell } from '../output.ts';
import { pointKeyOf } from '../point-key.ts';
import type { InspectOptions } from './inspect.ts';

export function diff(folder: string, options: InspectOptions): void {
  const run = new Run(folder);
  const results = run.results();
  if (results.kind !== 'sweep' || results.mode !== 'vs_baseline') {
    throw fileError(folder, 'only a vs_baseline sweep pairs its hands, so only it has a diff');
  }
  for (const warning of results.warnings) tell(`warning: ${warning}`);
  const changed = results.points.filter(({ changedHands }) => changedHands > 0);
  const key = options.point === undefined ? undefined : pointKeyOf(run, options.point);
  const point =
    results.points.find((one) => one.key === key) ??
    leadingPoint(changed.length > 0 ? changed : results.points);
  const { values, delta, deltaCi95, changedHands } = point;
  const rows = run.details(point.key).diff;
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
    const table = diffTable(rows, split, units);
    print(`\n${formatTable([table.header, ...table.rows])}`);
  }
}
