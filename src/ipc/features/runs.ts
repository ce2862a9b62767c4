import { z } from 'zod';
import type { Game } from '../../../engine/config/experiment.ts';
import type { Progress } from '../../../engine/experiments/course/course.ts';
import type { Extent } from '../../../engine/experiments/course/stage.ts';
import type { SubjectDetails } from '../../../engine/experiments/results/details.ts';
import type {
  PlayerResult,
  PointResult,
  SweepResults,
} from '../../../engine/experiments/results/results.ts';
import type { KindName, Results } from '../../../engine/kinds/kinds.ts';
import type { Units } from '../../../engine/reports/units.ts';
import { method, path } from '../declare.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../export-formats.ts';

/**
 * `paused`: it keeps its place in the queue, and holds up the runs behind it. `stopped`: unfinished,
 * and not in this app's queue. `elsewhere`: another program is playing it. `damaged`: it cannot be opened.
 */
export type RunStatus =
  'queued' | 'running' | 'paused' | 'elsewhere' | 'complete' | 'stopped' | 'failed' | 'damaged';

export interface RunSummary extends Progress {
  /** Of the run's folder, which is what identifies it. */
  readonly path: string;
  readonly name: string;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly status: RunStatus;
  /** In the queue, counting from 0. */
  readonly place?: number;
  /** Its own hands, without any later check on their result. */
  readonly length: Extent;
  /** Its place among the runs that were in the queue when that was last emptied unfinished. */
  readonly formerPlace?: number;
  /** Its kind, and the names of its bots and swept parameters. */
  readonly topics: readonly string[];
  readonly units: Units;
}

/** A point without the statistics of its play, which would make a large sweep slow to send. */
export interface PointRow extends Omit<PointResult, 'stats' | 'statsCi95' | 'positions' | 'rules'> {
  readonly verdictLabel: string;
  /** How many times more hands the raw delta would need for the same error. */
  readonly deltaVarianceCut: number | null;
}

export interface SweepOverview extends Omit<SweepResults, 'points'> {
  readonly points: readonly PointRow[];
  readonly referenceName: string;
  readonly leadingPoint: string;
}

/** Results as the window gets them. */
export type Overview<Given = Results> = Given extends SweepResults
  ? SweepOverview & Omit<Given, 'points'>
  : Given;

export interface RunSnapshot<Kind extends KindName = KindName> extends RunSummary {
  readonly kind: Kind;
  /** Of its first table. */
  readonly game: Game;
  readonly isAtOneTable: boolean;
  readonly results: Overview<Results<Kind>>;
  readonly canBeExtended: boolean;
  readonly question: string;
  readonly verdict: string;
  /** Against whom, at how many seats and how deep the verdict holds. */
  readonly conditions: string;
  /** Sentences on how the run went, and on what makes its figures doubtful. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /** Why it failed. */
  readonly failure?: string;
}

/** All that is known of one player or point. */
export type SubjectResult = PlayerResult & SubjectDetails;

const exportFormat = z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]);
const point = z.string();
/** Counts from 0. */
export const table = z.int().nonnegative().optional();

export const runMethods = {
  /** Queues the simulation, sweep or training in this file, and returns the new run's path. */
  /** Null if the user does not allow the commands of its external bots. */
  'runs.start': method({ path }).returns<string | null>(),
  /** Returns once the run has stopped. What it has played is kept. */
  'runs.stop': method({ path }).returns(),
  /** Returns once the run has come to rest, still in the queue. */
  'runs.pause': method({ path }).returns(),
  /** Moves a waiting run ahead of all that are not being played. */
  'runs.playNext': method({ path }).returns(),
  /** Queues what a run has left to play. `hands` extends it. */
  'runs.resume': method({ path, hands: z.int().positive().optional() }).returns(),
  /** Stops offering to queue the runs with a `formerPlace` again. */
  'runs.forgetFormerQueue': method().returns(),
  /** The newest first. */
  'runs.list': method().returns<RunSummary[]>(),
  'runs.get': method({ path }).returns<RunSnapshot>(),
  /** The point, if one is named, and then the players. */
  'runs.subjects': method({ path, point: point.optional(), table }).returns<SubjectResult[]>(),
  /** Asks for a run folder anywhere, and lists it. Returns its path, or null if the user declines. */
  'runs.pick': method().returns<string | null>(),
  /** Writes a point's bot, or a trained one, into the workspace, and returns the file's path. */
  'runs.saveBot': method({ path, point, name: z.string() }).returns<string>(),
  /** Asks where to write the report. Returns that path, or null if the user declines. */
  'runs.export': method({ path, format: exportFormat.default('html') }).returns<string | null>(),
};

export interface RunEvents {
  /** On each change of status, and a few times a second while a run is played. */
  'runs.changed': RunSummary;
}
