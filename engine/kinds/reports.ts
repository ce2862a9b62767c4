import { shellCommand } from '../problems/shell-command.ts';
import type { ReportInput } from '../reports/report.ts';
import { type Units, unitsOfGame } from '../reports/units.ts';
import { AUDIT_REPORT } from './audit/report.ts';
import { EXPLOIT_REPORT } from './exploit/report.ts';
import { GAUNTLET_REPORT } from './gauntlet/report.ts';
import type { KindReport } from './kind-report.ts';
import { needsConsent, playersOf, type Experiment, type KindName, type Results } from './kinds.ts';
import { LEAGUE_REPORT } from './league/report.ts';
import { PANEL_SWEEP_REPORT } from './panel-sweep/report.ts';
import { SEARCH_REPORT } from './search/report.ts';
import { SIMULATION_REPORT } from './simulation/report.ts';
import { SWEEP_REPORT } from './sweep/report.ts';
import { TRAINING_REPORT } from './training/report.ts';

const REPORTS: { readonly [Name in KindName]: KindReport<Experiment<Name>, Results<Name>> } = {
  simulation: SIMULATION_REPORT,
  sweep: SWEEP_REPORT,
  panel_sweep: PANEL_SWEEP_REPORT,
  search: SEARCH_REPORT,
  exploit: EXPLOIT_REPORT,
  gauntlet: GAUNTLET_REPORT,
  league: LEAGUE_REPORT,
  audit: AUDIT_REPORT,
  training: TRAINING_REPORT,
};

export const reportOf = ({ kind }: Experiment): KindReport<Experiment, Results> => REPORTS[kind];

export const unitsOfRun = (experiment: Experiment): Units =>
  reportOf(experiment).units ?? unitsOfGame(experiment.game);

export type RunReportInput = ReportInput<Experiment, Results>;

/** The names of its swept parameters and its bots, and then its kind. */
export function topicsOf(experiment: Experiment): string[] {
  const own = reportOf(experiment).topics?.(experiment) ?? [];
  return [...new Set([...own, ...playersOf(experiment).map(({ name }) => name), experiment.kind])];
}

/** To be run in the run's folder, or wherever the report's config files have been saved. */
export function commandOf({ experiment, results, plugins }: RunReportInput): string {
  return shellCommand([
    'holdem-lab',
    ...reportOf(experiment).command(experiment, results),
    ...(needsConsent(experiment) ? ['--allow-commands'] : []),
    ...plugins.flatMap((file) => ['--plugin', file]),
  ]);
}
