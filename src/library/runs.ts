import { z } from 'zod';
import { LIMITS } from '../../engine/config/limits.ts';
import type { SimulationResults, SweepResults } from '../../engine/experiments/results/results.ts';
import type { Experiment, Results } from '../../engine/kinds/kinds.ts';
import { leagueOf, type LeagueSettings } from '../../engine/kinds/league/league.ts';
import type { SearchRunResults } from '../../engine/kinds/search/results.ts';
import { checkedObject } from '../host/checked-object.ts';
import { requireConsent } from '../host/external/consent.ts';
import { loadBot, loadExperimentOrBot, loadGauntlet } from '../host/load-config.ts';
import type { Plugin } from '../host/plugins/plugin-identity.ts';
import { loadPlugins } from '../host/plugins/plugins.ts';
import { withFiles } from '../host/runs/run-folder.ts';
import { Run } from '../host/runs/run.ts';
import { startRun } from '../host/runs/start-run.ts';
import { threadPool } from '../host/workers/thread-pool.ts';
import { asPrinted } from './as-printed.ts';
import { emitWarning } from './warnings.ts';

/** What `--json` prints. `kind` tells a simulation's from a sweep's. */
export type RunResults = (SimulationResults | (SweepResults & Partial<SearchRunResults>)) &
  InFolder;

export type ExploitResults = Results<'exploit'> & InFolder;

export type AuditResults = Results<'audit'> & InFolder;
export type GauntletResults = Results<'gauntlet'> & InFolder;
export type LeagueResults = Results<'league'> & InFolder;
export type PanelSweepResults = Results<'panel_sweep'> & InFolder;
export type TrainingResults = Results<'training'> & InFolder & { readonly botFile?: string };

interface InFolder {
  readonly runDir: string;
}

/** A folder can hold any kind of run. Name the type of its results if it is not a file's. */
type StoredResults = Results & InFolder;

export interface ResumeOptions {
  /** In place of the file's length, or to extend a run. */
  readonly hands?: number;
  /** Threads; by default one for each core. */
  readonly workers?: number;
  /** Plug-in files, which run with all your rights. */
  readonly plugins?: readonly string[];
  /** Lets external and served bots run their commands, with all your rights. */
  readonly allowCommands?: boolean;
  /** Stops the run. The call then resolves with the results so far, and `complete` is false. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { hands: number; plannedHands: number }) => void;
}

export interface RunOptions extends ResumeOptions {
  readonly seed?: number;
  /** The run folder; by default a new one under `runs/`. */
  readonly out?: string;
}

const RESUME_OPTIONS = z.object({
  hands: z.int().min(1).max(LIMITS.hands).optional(),
  workers: z.int().min(1).max(LIMITS.workers).optional(),
  plugins: z.array(z.string()).optional(),
  allowCommands: z.boolean().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.function().optional(),
});

const RUN_OPTIONS = RESUME_OPTIONS.extend({
  seed: z.int().min(0).optional(),
  out: z.string().optional(),
});

/** Plays a simulation, sweep or training file, or a bot at the usual table, into a new run folder. */
export async function runExperiment<Stored extends StoredResults = RunResults>(
  file: string,
  options: RunOptions = {},
): Promise<Stored> {
  checkedObject(options, RUN_OPTIONS);
  const { registry, plugins } = await loadPlugins(options.plugins ?? []);
  const { experiment, warnings } = loadExperimentOrBot(file, registry);
  warnings.forEach(emitWarning);
  return playNew(experiment, plugins, options);
}

/** Plays a bot at every table of a panel. `hands` is for each table. */
export async function runGauntlet(
  bot: string,
  options: RunOptions & {
    readonly against?: string;
    readonly panel?: string;
    readonly sessionHands?: number;
  } = {},
): Promise<GauntletResults> {
  checkedObject(
    options,
    RUN_OPTIONS.extend({
      against: z.string().optional(),
      panel: z.string().optional(),
      sessionHands: z.int().optional(),
    }),
  );
  const { registry, plugins } = await loadPlugins(options.plugins ?? []);
  return playNew(loadGauntlet({ ...options, bot }, registry), plugins, options);
}

/** Ranks the bots, and plays each pair. `hands` is for each bot. */
export async function runLeague(
  bots: readonly string[],
  options: RunOptions & LeagueSettings = {},
): Promise<LeagueResults> {
  checkedObject(
    options,
    RUN_OPTIONS.extend({
      seats: z.int().optional(),
      stackBb: z.int().optional(),
      sessionHands: z.int().optional(),
    }),
  );
  const { registry, plugins } = await loadPlugins(options.plugins ?? []);
  const league = leagueOf(
    bots.map((bot) => loadBot(bot, '.', registry)),
    options,
    registry.describe(),
  );
  return playNew(league, plugins, options);
}

/** Plays what is missing from a run. */
export async function resumeRun<Stored extends StoredResults = RunResults>(
  runDir: string,
  options: ResumeOptions = {},
): Promise<Stored> {
  checkedObject(options, RESUME_OPTIONS);
  const run = new Run(runDir);
  const { plugins } = await loadPlugins(options.plugins ?? []);
  return play(run, plugins, options);
}

/** The results of a stored run, as far as it has come. Nothing is played. */
export function readResults<Stored extends StoredResults = RunResults>(runDir: string): Stored {
  return resultsOf(new Run(runDir)) as Stored;
}

/** Writes `.html`, `.md`, `.csv` or `.json`, by the file's ending. */
export async function writeReport(runDir: string, file: string): Promise<void> {
  // It brings ECharts with it, which would slow every import of the library.
  const { exportReport } = await import('../host/runs/export-report.ts');
  exportReport(new Run(runDir), file);
}

function playNew<Stored extends StoredResults>(
  experiment: Experiment,
  plugins: readonly Plugin[],
  options: RunOptions,
): Promise<Stored> {
  requireConsent(experiment, options.allowCommands, 'pass allowCommands: true');
  return play(startRun(experiment, plugins, options), plugins, { ...options, hands: undefined });
}

async function play<Stored extends StoredResults>(
  run: Run,
  plugins: readonly Plugin[],
  { workers, hands, signal, onProgress, allowCommands }: ResumeOptions,
): Promise<Stored> {
  const pool = threadPool(workers, plugins);
  await run.play(pool, { hands, signal, onProgress, allowCommands }).finally(() => pool.close());
  return resultsOf(run) as Stored;
}

function resultsOf(run: Run): StoredResults {
  return asPrinted(withFiles(run.folder, run.results()));
}
