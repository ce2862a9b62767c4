import { resolve } from 'node:path';
import { unitsOfRun } from '../../../engine/kinds/reports.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import { exportReport } from '../../host/runs/export-report.ts';
import { Run } from '../../host/runs/run.ts';
import { print, printJson, tell } from '../output.ts';

export interface ReportOptions {
  readonly out: string;
  readonly json?: boolean;
}

export function report(folder: string, { out, json }: ReportOptions): void {
  const run = new Run(folder);
  exportReport(run, out);
  const { hands, plannedHands } = run.progress;
  if (hands < plannedHands) {
    const { trials } = unitsOfRun(run.experiment);
    const share = `${formatCount(hands)} of ${formatCount(plannedHands)} ${trials}`;
    tell(`${folder}: warning: the run is unfinished, so the report covers ${share}`);
  }
  if (json) printJson({ report: resolve(out) });
  else print(`Wrote ${out}`);
}
