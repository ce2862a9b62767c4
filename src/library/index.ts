// Every name here is a promise that later versions must keep: see docs/compatibility.md.

export { InputError } from '../../engine/problems/diagnostic.ts';
export { decide } from './decide.ts';
export { equity, potential } from './queries.ts';
export {
  readResults,
  resumeRun,
  runExperiment,
  runGauntlet,
  runLeague,
  writeReport,
} from './runs.ts';
export { solve } from './solve.ts';

export type { Potential } from '../../engine/equity/potential.ts';
export type { RangeEquity } from '../../engine/equity/range-equity.ts';
export type { Decision, DecisionRequest } from '../../engine/grid/decisions/decision-json.ts';
export type { StrategyContext } from '../../engine/strategy/context.ts';
export type { Policy } from '../../engine/strategy/policy.ts';
export type { Strategy } from '../../engine/strategy/strategy.ts';
export type { PluginApi } from '../host/plugins/plugin-api.ts';
export type { EquityQuery, PotentialQuery } from './queries.ts';
export type {
  AuditResults,
  ExploitResults,
  GauntletResults,
  LeagueResults,
  PanelSweepResults,
  ResumeOptions,
  RunOptions,
  RunResults,
  TrainingResults,
} from './runs.ts';
export type { SolveOptions, SolveResults } from './solve.ts';
