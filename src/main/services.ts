import type { StrategyRegistry } from '../../engine/strategy/registry.ts';
import type { WorkerPool } from '../host/workers/worker-pool.ts';
import type { PlayDesk } from './hands/play-desk.ts';
import type { PluginLibrary } from './plugins/plugin-library.ts';
import { CommandConsent } from './runs/command-consent.ts';
import type { JobQueue } from './runs/job-queue.ts';
import type { RunLibrary } from './runs/run-library.ts';
import type { Shell } from './shell/shell.ts';
import type { Queries } from './workers/queries.ts';
import type { SolverDesk } from './workers/solver-desk.ts';
import type { Drafts } from './workspace/drafts.ts';
import type { OpenWorkspace } from './workspace/open-workspace.ts';
import type { ResolvedBots } from './workspace/resolved-bots.ts';

/** What handlers are given to work with. */
export interface Services extends Shell {
  readonly workspace: OpenWorkspace;
  readonly drafts: Drafts;
  readonly plugins: PluginLibrary;
  /** Always holds the strategies of the plug-ins that are loaded now. */
  readonly registry: StrategyRegistry;
  /** For anything slow: the main process must stay free to serve the window. */
  readonly pool: WorkerPool;
  readonly queries: Queries;
  readonly solver: SolverDesk;
  readonly play: PlayDesk;
  readonly bots: ResolvedBots;
  readonly jobQueue: JobQueue;
  readonly runs: RunLibrary;
  readonly consent: CommandConsent;
}
